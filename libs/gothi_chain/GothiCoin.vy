# pragma version 0.4.3
# pragma evm-version shanghai
"""
@title GothiCoin
@license MIT
@notice An ERC-20, and the root of a Plasma-style commit chain whose child is Gothi's ledger.
        It has no premine, cannot be upgraded, and pays out only against a proof. Unaudited.
@dev Every amount is in millionths. docs/chain.md has the protocol and the reasons for it.
"""

from ethereum.ercs import IERC20
from ethereum.ercs import IERC20Detailed

implements: IERC20
implements: IERC20Detailed


struct Leaf:
    wallet: address  # the zero address holds the custodial coins
    coins: uint256  # its balance
    withdrawal: uint256  # of this checkpoint alone
    spent: uint256  # in its whole life

struct Node:
    digest: bytes32
    coins: uint256
    withdrawals: uint256

struct Request:
    time: uint256
    deposited: uint256  # by everyone, up to and with this request

struct Mark:  # where a wallet stood after one of its own requests
    request: uint256
    deposited: uint256
    exit: uint256  # its last request that was an exit
    deposited_before_exit: uint256

struct Challenge:  # the least that an answer must show
    whole: uint256  # coins + withdrawal + spent; 0 if there is no challenge
    spent: uint256
    gone: uint256  # withdrawal + spent

struct Point:  # a checkpoint, when it was posted or when it became final
    number: uint256
    time: uint256
    height: uint256  # of the block
    games: uint256  # since the deployment
    read: uint256  # how many requests it accounts for

struct Status:
    posted: uint256
    posted_at: uint256
    posted_in: uint256
    final: uint256
    final_at: uint256
    ledger_hash: bytes32
    coins: uint256
    games: uint256
    requests: uint256
    read: uint256
    final_read: uint256
    open_challenges: uint256
    frozen_at: uint256


event Posted:
    checkpoint: indexed(uint256)
    root: Node
    games: uint256
    read: uint256
    ledger_hash: bytes32

event Finalized:
    checkpoint: indexed(uint256)

event Requested:
    wallet: indexed(address)
    request: uint256
    deposit: uint256  # 0 for an exit

event Challenged:
    wallet: indexed(address)
    checkpoint: indexed(uint256)

event Answered:
    wallet: indexed(address)
    checkpoint: indexed(uint256)
    leaf: Leaf
    siblings: DynArray[Node, DEPTH]

event Claimed:
    wallet: indexed(address)
    checkpoint: indexed(uint256)
    amount: uint256

event Frozen:
    checkpoint: indexed(uint256)

event Escaped:
    wallet: indexed(address)
    amount: uint256

event Refunded:
    wallet: indexed(address)
    amount: uint256


DEPTH: constant(uint256) = 32
DAY: constant(uint256) = 86_400
GAME: constant(uint256) = 8_000_000
BITS: constant(uint256) = 51  # of each part of a Point: a thousand years at the largest cap
MASK: constant(uint256) = 2**BITS - 1
DOMAIN_TYPE: constant(bytes32) = keccak256(
    "EIP712Domain(string name,string version,uint256 chainId,address verifyingContract)"
)
SPENDING_TYPE: constant(bytes32) = keccak256("Spending(address wallet,uint256 total)")

name: public(constant(String[9])) = "GothiCoin"
symbol: public(constant(String[3])) = "GTH"
decimals: public(constant(uint8)) = 6

operator: public(immutable(address))
custodian: public(immutable(address))
games_per_day: public(immutable(uint256))
challenge_seconds: public(immutable(uint256))
answer_seconds: public(immutable(uint256))
silence_seconds: public(immutable(uint256))
deployed_in: public(immutable(uint256))

balanceOf: public(HashMap[address, uint256])
allowance: public(HashMap[address, HashMap[address, uint256]])

# One checkpoint is pending at a time, and only a freeze discards it. So these are the last one's.
posted: uint256  # a Point
ledger_hash: bytes32
coins: uint256

final: uint256  # a Point
frozen_at: uint256
roots: public(HashMap[uint256, bytes32])

requests: uint256
inbox: public(HashMap[uint256, Request])
mark_count: HashMap[address, uint256]
marks: HashMap[address, HashMap[uint256, Mark]]

challenges: public(HashMap[address, Challenge])
open_challenges: uint256

# By leaf and not by wallet, or a second, empty leaf could be used to shut a wallet out.
claimed_at: public(HashMap[uint256, HashMap[bytes32, uint256]])
escaped: public(HashMap[bytes32, bool])
refunded: public(HashMap[address, bool])


@deploy
def __init__(keeper: address, cap: uint256, challenge: uint256, answer: uint256, silence: uint256):
    assert keeper != empty(address) and keeper != self, "no custodian"
    assert cap > 0 and challenge > 0 and answer > 0, "a term is zero"
    # Or a deadline could overflow, and `freeze` would fail for ever.
    assert max(max(cap, silence), max(challenge, answer)) < 2**32, "a term is too large"
    assert silence > challenge + answer, "silence is too short"
    operator = msg.sender
    custodian = keeper
    games_per_day = cap
    challenge_seconds = challenge
    answer_seconds = answer
    silence_seconds = silence
    deployed_in = block.number
    self.posted = self._now(0, 0, 0)


# The token


@view
@external
def totalSupply() -> uint256:
    return GAME * self._point(self.final).games


@external
def transfer(receiver: address, amount: uint256) -> bool:
    self._send(msg.sender, receiver, amount)
    return True


@external
def transferFrom(owner: address, receiver: address, amount: uint256) -> bool:
    allowed: uint256 = self.allowance[owner][msg.sender]
    assert allowed >= amount, "over the allowance"
    if allowed != max_value(uint256):
        self.allowance[owner][msg.sender] = allowed - amount
    self._send(owner, receiver, amount)
    return True


@external
def approve(spender: address, amount: uint256) -> bool:
    self.allowance[msg.sender][spender] = amount
    log IERC20.Approval(owner=msg.sender, spender=spender, value=amount)
    return True


@internal
def _send(owner: address, receiver: address, amount: uint256):
    assert receiver != self, "use deposit"
    assert receiver != empty(address), "no receiver"
    self._move(owner, receiver, amount)


@internal
def _move(owner: address, receiver: address, amount: uint256):
    assert self.balanceOf[owner] >= amount, "too few tokens"
    self.balanceOf[owner] -= amount
    self.balanceOf[receiver] += amount
    log IERC20.Transfer(sender=owner, receiver=receiver, value=amount)


# Requests: what the operator must act on, in order


@external
def deposit(amount: uint256):
    """@notice Move tokens into your leaf."""
    assert amount > 0, "no amount"
    self._request(amount)
    self._move(msg.sender, self, amount)


@external
def request_exit():
    """@notice Have your whole leaf withdrawn. A checkpoint that ignores this loses a challenge."""
    self._request(0)


@internal
def _request(amount: uint256):
    assert self.frozen_at == 0, "frozen"
    number: uint256 = self.requests + 1
    self.requests = number
    self.inbox[number] = Request(
        time=block.timestamp, deposited=self.inbox[number - 1].deposited + amount
    )
    count: uint256 = self.mark_count[msg.sender]
    mark: Mark = self.marks[msg.sender][count]
    mark.request = number
    mark.deposited += amount
    if amount == 0:
        mark.exit = number
        mark.deposited_before_exit = mark.deposited
    self.mark_count[msg.sender] = count + 1
    self.marks[msg.sender][count + 1] = mark
    log Requested(wallet=msg.sender, request=number, deposit=amount)


@view
@external
def mark_at(wallet: address, request: uint256) -> Mark:
    """@notice Where a wallet stood once so many requests, of anyone's, had been made."""
    return self._mark_at(wallet, request)


@view
@internal
def _mark_at(wallet: address, request: uint256) -> Mark:
    low: uint256 = 0
    high: uint256 = self.mark_count[wallet]
    for _: uint256 in range(64):
        if low == high:
            break
        middle: uint256 = (low + high + 1) // 2
        if self.marks[wallet][middle].request <= request:
            low = middle
        else:
            high = middle - 1
    return self.marks[wallet][low]


# Checkpoints


@external
def post(number: uint256, root: Node, games: uint256, read: uint256, ledger_hash: bytes32):
    """
    @param games How many minting games have come to count since the last checkpoint.
    @param read How many requests it accounts for, from the first.
    """
    assert msg.sender == operator, "not the operator"
    assert self.frozen_at == 0, "frozen"
    last: Point = self._point(self.posted)
    assert last.number == self._point(self.final).number, "a checkpoint is pending"
    assert number == last.number + 1, "wrong number"
    assert games * DAY <= games_per_day * (block.timestamp - last.time), "over the cap"
    assert last.read <= read and read <= self.requests, "wrong requests"
    if read < self.requests:
        overdue_at: uint256 = self.inbox[read + 1].time + challenge_seconds
        assert block.timestamp < overdue_at, "a request is overdue"
    deposits: uint256 = self.inbox[read].deposited - self.inbox[last.read].deposited
    assert root.coins + root.withdrawals == self.coins + deposits + GAME * games, "wrong sum"
    self.roots[number] = keccak256(abi_encode(root))
    self.posted = self._now(number, last.games + games, read)
    self.ledger_hash = ledger_hash
    self.coins = root.coins
    log Posted(checkpoint=number, root=root, games=games, read=read, ledger_hash=ledger_hash)


@external
def finalize():
    """@notice Anyone may. This is the only place where tokens are minted."""
    pending: Point = self._pending()
    assert block.timestamp >= pending.time + challenge_seconds, "too early"
    assert self.open_challenges == 0, "a challenge is open"
    minted: uint256 = GAME * (pending.games - self._point(self.final).games)
    self.final = self._now(pending.number, pending.games, pending.read)
    if minted > 0:
        self.balanceOf[self] += minted
        log IERC20.Transfer(sender=empty(address), receiver=self, value=minted)
    log Finalized(checkpoint=pending.number)


@external
def claim(checkpoint: uint256, leaf: Leaf, siblings: DynArray[Node, DEPTH]):
    """@notice Pay a leaf's withdrawal to its wallet. Anyone may, for ever, frozen or not."""
    assert checkpoint <= self._point(self.final).number, "not final"
    assert leaf.withdrawal > 0, "nothing to claim"
    digest: bytes32 = self._prove(checkpoint, leaf, siblings)
    assert self.claimed_at[checkpoint][digest] == 0, "claimed already"
    self.claimed_at[checkpoint][digest] = block.timestamp
    self._pay(leaf.wallet, leaf.withdrawal)
    log Claimed(wallet=leaf.wallet, checkpoint=checkpoint, amount=leaf.withdrawal)


@view
@external
def status() -> Status:
    posted: Point = self._point(self.posted)
    final: Point = self._point(self.final)
    return Status(
        posted=posted.number,
        posted_at=posted.time,
        posted_in=posted.height,
        final=final.number,
        final_at=final.time,
        ledger_hash=self.ledger_hash,
        coins=self.coins,
        games=posted.games,
        requests=self.requests,
        read=posted.read,
        final_read=final.read,
        open_challenges=self.open_challenges,
        frozen_at=self.frozen_at,
    )


@view
@internal
def _pending() -> Point:
    assert self.frozen_at == 0, "frozen"
    posted: Point = self._point(self.posted)
    assert posted.number > self._point(self.final).number, "nothing is pending"
    return posted


@view
@internal
def _now(number: uint256, games: uint256, read: uint256) -> uint256:
    # A Point in one word. In five, each that left zero would cost 17,000 gas more.
    word: uint256 = 0
    for part: uint256 in [read, games, block.number, block.timestamp, number]:
        word = (word << BITS) | part
    return word


@pure
@internal
def _point(word: uint256) -> Point:
    return Point(
        number=word & MASK,
        time=(word >> BITS) & MASK,
        height=(word >> 2 * BITS) & MASK,
        games=(word >> 3 * BITS) & MASK,
        read=word >> 4 * BITS,
    )


@view
@internal
def _prove(checkpoint: uint256, leaf: Leaf, siblings: DynArray[Node, DEPTH]) -> bytes32:
    # A node hashes both children's sums, so no two proofs can count the same coins. A leaf is
    # four words and a node six, so neither can pass for the other.
    digest: bytes32 = keccak256(abi_encode(leaf))
    node: Node = Node(digest=digest, coins=leaf.coins, withdrawals=leaf.withdrawal)
    for sibling: Node in siblings:
        if convert(node.digest, uint256) < convert(sibling.digest, uint256):
            node.digest = keccak256(abi_encode(node, sibling))
        else:
            node.digest = keccak256(abi_encode(sibling, node))
        node.coins += sibling.coins
        node.withdrawals += sibling.withdrawals
    assert keccak256(abi_encode(node)) == self.roots[checkpoint], "bad proof"
    return digest


@internal
def _pay(wallet: address, amount: uint256):
    self._move(self, custodian if wallet == empty(address) else wallet, amount)


# Challenges


@external
def challenge(leaf: Leaf, siblings: DynArray[Node, DEPTH]):
    """
    @notice Make the operator show that the pending checkpoint does not short-change you.
    @param leaf Yours in the last final checkpoint. With none there, your wallet and three zeros.
    """
    pending: Point = self._pending()
    final: Point = self._point(self.final)
    assert block.timestamp < pending.time + challenge_seconds, "too late"
    assert leaf.wallet == msg.sender, "not your leaf"
    assert self.challenges[msg.sender].whole == 0, "challenged already"
    had: uint256 = leaf.coins + leaf.spent
    if had > 0:
        self._prove(final.number, leaf, siblings)
    before: uint256 = self._mark_at(msg.sender, final.read).deposited
    mark: Mark = self._mark_at(msg.sender, pending.read)
    owed: Challenge = Challenge(whole=had + mark.deposited - before, spent=leaf.spent, gone=0)
    if mark.exit > final.read:
        owed.gone = had + mark.deposited_before_exit - before
    assert owed.whole > 0, "nothing at stake"
    self.challenges[msg.sender] = owed
    self.open_challenges += 1
    log Challenged(wallet=msg.sender, checkpoint=pending.number)


@external
def answer(leaf: Leaf, siblings: DynArray[Node, DEPTH], signed: uint256, signature: Bytes[65]):
    """
    @notice Anyone may. The proof is logged, so the challenger has it whatever the server does.
    @param signed A lifetime total that the wallet signed. Needed only if it has spent more.
    """
    pending: Point = self._pending()
    assert block.timestamp < pending.time + challenge_seconds + answer_seconds, "too late"
    owed: Challenge = self.challenges[leaf.wallet]
    assert owed.whole > 0, "no challenge"
    self._prove(pending.number, leaf, siblings)
    assert leaf.coins + leaf.withdrawal + leaf.spent >= owed.whole, "short-changed"
    assert leaf.withdrawal + leaf.spent >= owed.gone, "exit ignored"
    assert leaf.spent >= owed.spent, "spent went down"  # or a signature could be used twice
    if leaf.spent > owed.spent:
        assert leaf.spent <= signed, "more than was signed"
        assert self._signer(leaf.wallet, signed, signature) == leaf.wallet, "bad signature"
    self.challenges[leaf.wallet] = empty(Challenge)
    self.open_challenges -= 1
    log Answered(wallet=leaf.wallet, checkpoint=pending.number, leaf=leaf, siblings=siblings)


@view
@internal
def _signer(wallet: address, total: uint256, signature: Bytes[65]) -> address:
    # Only a key's own signature counts. A contract could take its own back, and freeze the chain.
    assert len(signature) == 65, "bad signature"
    domain: bytes32 = keccak256(
        abi_encode(DOMAIN_TYPE, keccak256(name), keccak256("1"), chain.id, self)
    )
    spending: bytes32 = keccak256(abi_encode(SPENDING_TYPE, wallet, total))
    return ecrecover(
        keccak256(concat(b"\x19\x01", domain, spending)),
        convert(slice(signature, 64, 1), uint256),
        extract32(signature, 0),
        extract32(signature, 32),
    )


# The end


@external
def freeze():
    """@notice Anyone may, once a challenge has gone unanswered or the operator silent. For ever."""
    assert self.frozen_at == 0, "frozen"
    final: Point = self._point(self.final)
    answer_by: uint256 = self._point(self.posted).time + challenge_seconds + answer_seconds
    unanswered: bool = self.open_challenges > 0 and block.timestamp >= answer_by
    silent: bool = final.games > 0 and block.timestamp >= final.time + silence_seconds
    assert unanswered or silent, "no cause"
    self.frozen_at = block.timestamp
    log Frozen(checkpoint=final.number)


@external
def escape(leaf: Leaf, siblings: DynArray[Node, DEPTH]):
    """@notice Once frozen, pay a leaf's balance in the last final checkpoint to its wallet."""
    assert self.frozen_at > 0, "not frozen"
    digest: bytes32 = self._prove(self._point(self.final).number, leaf, siblings)
    assert not self.escaped[digest], "escaped already"
    self.escaped[digest] = True
    self._pay(leaf.wallet, leaf.coins)
    log Escaped(wallet=leaf.wallet, amount=leaf.coins)


@external
def refund(wallet: address):
    """@notice Once frozen, give back the deposits that no final checkpoint accounts for."""
    assert self.frozen_at > 0, "not frozen"
    assert not self.refunded[wallet], "refunded already"
    amount: uint256 = self.marks[wallet][self.mark_count[wallet]].deposited
    amount -= self._mark_at(wallet, self._point(self.final).read).deposited
    assert amount > 0, "nothing to refund"
    self.refunded[wallet] = True
    self._move(self, wallet, amount)
    log Refunded(wallet=wallet, amount=amount)
