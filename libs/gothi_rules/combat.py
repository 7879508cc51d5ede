"""R1 to R7: from the Kinsmen's orders to who is left."""

from collections import Counter
from collections.abc import Collection, Sequence

from gothi_rules.position import Longhouse, holders
from gothi_rules.results import Battle, BattleResult, Party
from gothi_rules.skald.battlelord import Berserker, Hedge, Stretch
from gothi_rules.skald.diplomat import Bind, Enjoin
from gothi_rules.turn import Post, Turn


def support(turn: Turn) -> None:
    """R1: every company takes its post, but for those whose Support is not valid."""
    for company, order in turn.orders.items():
        principal = company
        if order.order == "support":
            principal = order.company
            backed = turn.orders[principal]
            if (backed.order, backed.longhouse) != (order.action, order.longhouse):
                continue
        assaults = turn.orders[principal].order == "assault"
        turn.posts[company] = Post(order.longhouse, turn.holder[principal] if assaults else None)


def hedge(turn: Turn) -> None:
    """R2."""
    for gothi, order in turn.ordered(Hedge):
        for company in order.called_back(turn, gothi):
            turn.posts[company] = Post(order.longhouse, None)
            turn.succeeded.add(gothi)


def parties_at(turn: Turn, longhouse: str, without: Collection[str] = ()) -> list[Party]:
    """R3: the parties at a Longhouse as the companies now stand."""
    led: dict[str, list[str]] = {}
    names = turn.start.gothi
    for company in names:
        post = turn.posts.get(company)
        if post and post.leader and post.longhouse == longhouse and company not in without:
            led.setdefault(post.leader, []).append(company)
    answer = turn.skalds.get(turn.holder[longhouse] or "")
    parties = []
    for leader, companies in led.items():
        members = {turn.holder[company] for company in companies}
        supporters = tuple([n for n in names if n in members and n != leader])
        bound = type(answer) is Bind and answer.binds(leader, supporters)
        parties.append(
            Party(
                leader=leader,
                supporters=supporters,
                companies=tuple(companies),
                strength=0 if bound else len(companies),
            )
        )
    return parties


def defenders_at(turn: Turn, longhouse: str) -> tuple[str, ...]:
    """R3."""
    return tuple([name for name in turn.start.gothi if turn.posts.get(name) == (longhouse, None)])


def stretch(turn: Turn) -> None:
    """R4."""
    able = {
        company: (gothi, order)
        for gothi, order in turn.ordered(Stretch)
        for company in order.able(turn, gothi)
    }
    if not able:
        return
    can_spare = {
        longhouse
        for longhouse in {turn.posts[company].longhouse for company in able}
        if _attack(parties_at(turn, longhouse, without=able)) > len(defenders_at(turn, longhouse))
    }
    leaving = {name: how for name, how in able.items() if turn.posts[name].longhouse in can_spare}
    for company, (gothi, order) in leaving.items():
        del turn.posts[company]
        if order.action == "assault":
            turn.posts[company] = Post(order.longhouse, gothi)

    # The supports all choose before any of them arrives.
    turn.posts |= {
        company: Post(order.longhouse, leader)
        for company, (_, order) in leaving.items()
        if order.action == "support" and (leader := _largest_party(turn, order.longhouse))
    }
    turn.succeeded.update(gothi for company, (gothi, _) in leaving.items() if company in turn.posts)


def battles(turn: Turn) -> None:
    """R5."""
    enjoins = turn.ordered(Enjoin)
    for longhouse in {post.longhouse for post in turn.posts.values() if post.leader}:
        _fight(turn, longhouse, parties_at(turn, longhouse), enjoins)


def berserker(turn: Turn) -> None:
    """R6."""
    raids: dict[str, list[Party]] = {}
    for gothi, order in turn.ordered(Berserker):
        for longhouse in order.targets(turn, gothi):
            alone = Party(leader=gothi, supporters=(), companies=(), strength=1)
            raids.setdefault(longhouse, []).append(alone)
            turn.succeeded.add(gothi)
    for longhouse, parties in raids.items():
        _fight(turn, longhouse, parties)


def the_vanquished(turn: Turn) -> None:
    """R7."""
    turn.living = holders(turn.start.gothi, turn.board)
    turn.vanquished = tuple([name for name in turn.start.living() if name not in turn.living])


def _fight(
    turn: Turn, longhouse: str, parties: list[Party], enjoins: Sequence[tuple[str, Enjoin]] = ()
) -> None:
    """The table of R5."""
    house = turn.board[longhouse]
    attack, defenders = _attack(parties), defenders_at(turn, longhouse)
    margin = attack - len(defenders)
    enjoiners = [gothi for gothi, order in enjoins if order.foils(longhouse, parties, margin)]
    turn.succeeded.update(enjoiners)

    result: BattleResult
    captor = None
    if margin <= 0 or enjoiners:
        result = "held"
    elif margin == 1 and not house.compromised:
        result = "compromised"
        turn.board[longhouse] = Longhouse(owner=house.owner, compromised=True)
    else:
        captor = _outright({party.leader: party.strength for party in parties})
        result = "captured" if captor else "vacated"
        turn.board[longhouse] = Longhouse(owner=captor, compromised=captor is None)
    turn.battles[longhouse] = Battle(
        holder=house.owner,
        attack=attack,
        defense=len(defenders),
        result=result,
        captor=captor,
        parties=tuple(parties),
        defenders=defenders,
    )


def _attack(parties: list[Party]) -> int:
    return sum([party.strength for party in parties])


def _largest_party(turn: Turn, longhouse: str) -> str | None:
    posts = turn.posts.values()
    return _outright(Counter(p.leader for p in posts if p.leader and p.longhouse == longhouse))


def _outright(sizes: dict[str, int]) -> str | None:
    """Who has the most, unless nobody has or it is a tie."""
    most = max(sizes.values(), default=0)
    first = [leader for leader, size in sizes.items() if size == most]
    return first[0] if len(first) == 1 else None
