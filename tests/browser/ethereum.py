"""An EIP-1193 wallet in a page, with a real key and node. It signs exactly what the page sends."""

import json

from eth_account.messages import encode_defunct, encode_typed_data
from eth_utils import to_checksum_address

_INJECTED = """window.ethereum = {
    async request({method, params}) {
        const {result, error} = await askWallet(method, params);
        if (error) throw Object.assign(new Error(), error);
        return result;
    },
};"""
_ANNOUNCED = """addEventListener("eip6963:requestProvider", () => {
    const locked = {request: () => Promise.reject({code: 4100})};
    for (const [name, provider] of [["Locked", locked], ["<b>Own</b>", ethereum]]) {
        const detail = {info: {name, rdns: `test.${name.length}`}, provider};
        dispatchEvent(new CustomEvent("eip6963:announceProvider", {detail}));
    }
});"""


class Extension:
    """`refuses` has an error's code by method. While `held` is a list, transactions wait in it."""

    def __init__(self, net):
        self.net = net
        self.wallet = self.selected = net.wallet()
        self.chain = net.coin.domain.chain_id
        self.refuses = {}
        self.held = None
        self.before_sending = lambda: None
        self.totals = []
        self.transactions = 0
        self.watched = None

    async def install(self, page, among_others=False):
        await page.expose_binding("askWallet", lambda _, *call: self._answer(*call))
        await page.add_init_script(_INJECTED + (_ANNOUNCED if among_others else ""))

    def _answer(self, method, params):
        if code := self.refuses.get(method):
            return {"error": {"code": code, "message": "No"}}
        if own := getattr(self, method, None):
            return {"result": own(params) if isinstance(params, dict) else own(*params)}
        return self.net.client._provider.make_request(method, params)

    def eth_requestAccounts(self):
        return [self.selected.account.address]

    def eth_chainId(self):
        return hex(self.chain)

    def wallet_switchEthereumChain(self, to):
        self.chain = int(to["chainId"], 16)

    def wallet_watchAsset(self, asset):
        self.watched = asset
        return True

    def personal_sign(self, message, address):
        return self._sign(address, encode_defunct(hexstr=message))

    def eth_signTypedData_v4(self, address, text):
        typed = json.loads(text)
        assert typed["domain"]["chainId"] == self.chain
        self.totals.append(typed["message"]["total"])
        return self._sign(address, encode_typed_data(full_message=typed))

    def _sign(self, address, message):
        assert address == self.selected.address
        return self.selected.account.sign_message(message).signature.to_0x_hex()

    def eth_sendTransaction(self, asked):
        assert (asked["from"], asked["chainId"]) == (self.selected.address, hex(self.chain))
        self.before_sending()
        self.transactions += 1
        client = self.net.client
        signed = self.selected.account.sign_transaction(
            {
                "to": to_checksum_address(asked["to"]),
                "data": asked["data"],
                "chainId": self.chain,
                "nonce": client.number("eth_getTransactionCount", asked["from"], "pending"),
                "gas": 500_000,
                "gasPrice": 10**10,
            }
        )
        if self.held is None:
            return client.ask("eth_sendRawTransaction", signed.raw_transaction.to_0x_hex())
        self.held.append(signed.raw_transaction.to_0x_hex())
        return signed.hash.to_0x_hex()

    def release(self):
        held, self.held = self.held, None
        for it in held:
            self.net.client.ask("eth_sendRawTransaction", it)
