"""Who may use the chain's routes on a server that has one, and the docs' typed data."""

import json

from eth_account import Account

from tests.docs.pages import blocks
from tests.gateway.answers import problem
from tests.gateway.test_access import ROLES, cast
from tests.harness.chain import Net
from tests.harness.contracts import undocumented_events
from tests.harness.stack import ALL, Stack

WALLET = "/players/me/wallet"
# To read the chain, get proofs, ask for a link message, link, sign, withdraw and unlink.
ANSWERS = {
    "stranger": "ok ok" + " not_signed_in" * 5,
    "guest": "ok ok guest guest no_wallet no_wallet no_wallet",
    "player": "ok ok ok ok ok insufficient_coins ok",
    "suspended": "ok ok suspended suspended no_wallet no_wallet no_wallet",
    "banned": "ok ok banned banned no_wallet no_wallet no_wallet",
    "juror": "ok ok ok ok ok insufficient_coins ok",
    "moderator": "ok ok ok ok ok insufficient_coins ok",
    "her API token": "ok ok api_token api_token ok api_token api_token",
    "her bot": "ok ok ok ok ok insufficient_coins ok",
}


def signed_as_the_docs_say(wallet):
    (typed,) = map(json.loads, blocks("docs/api/chain.md", "json"))
    typed["domain"]["verifyingContract"] = wallet.net.coin.address
    typed["message"]["wallet"] = wallet.address
    signed = Account.sign_typed_data(wallet.key, full_message=typed)
    return {"total": "1.5", "signature": f"0x{bytes(signed.signature).hex()}"}


async def answers(http, wallet):
    said = [await http.get("/chain"), await http.get(f"/chain/proofs/{wallet.address}")]
    said += [asked := await http.post(f"{WALLET}/link-message", json={"address": wallet.address})]
    signature = wallet.sign_text(asked.json().get("message", "none"))
    said += [
        await http.put(f"{WALLET}/link", json={"signature": signature}),
        await http.put(f"{WALLET}/spending", json=signed_as_the_docs_say(wallet)),
        await http.post(f"{WALLET}/withdrawals", json={"amount": "1"}),
        await http.delete(f"{WALLET}/link"),
    ]
    return " ".join("ok" if it.is_success else problem(it)["code"] for it in said)


async def test_each_role_gets_its_answers_and_her_link_stays_hers_and_is_in_her_data(tmp_path):
    async with Net.open(tmp_path) as net, Stack.open(tmp_path) as stack:
        await net.serve(stack, *ALL)
        await net.seen(stack)
        roles, aud, hers = await cast(stack), await stack.player(), net.wallet()
        await hers.link(aud)
        bot = await aud.account.make_bot("Golem")
        callers = {role: (roles[role].token, net.wallet()) for role in ROLES} | {
            "her API token": ((await aud.account.make_token("Hers")).token, hers),
            "her bot": ((await aud.account.make_token("Its", bot=bot.id)).token, net.wallet()),
        }
        found = {role: await answers(stack.http(it), own) for role, (it, own) in callers.items()}
        assert found == ANSWERS
        link = (await aud.account.export())["sections"]["wallet"]["link"]
        assert (link["address"], link["signed"]) == (hers.address, "1.5")
        assert await undocumented_events(stack) == []
