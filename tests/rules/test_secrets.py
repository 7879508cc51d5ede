"""Two positions that differ only in what a seat may not know look the same from that seat."""

from itertools import combinations, product

from hypothesis import assume, given

from gothi_rules import Refusal, board_view, legal_options, seat_view
from gothi_rules.speech import check_message
from tests.rules.positions import GOTHI, LEVELS, TREES
from tests.rules.sheets import every_single_order, verdict
from tests.rules.strategies import positions, quick, rngs
from tests.rules.table import play, position, report


def message_verdict(start, gothi, sender, recipient):
    try:
        return check_message(start, gothi, sender, recipient)
    except Refusal as refusal:
        return refusal.code, refusal.detail


def all_that_is_seen(start, gothi):
    return {
        "board": board_view(start, gothi),
        "seat": seat_view(start, gothi).model_dump_json(),
        "options": legal_options(start, gothi).model_dump_json(),
        "refusals": [verdict(start, gothi, it) for _, it in every_single_order(str(start.pot))],
        "messages": [message_verdict(start, gothi, *ends) for ends in product(GOTHI, GOTHI)],
    }


def with_other_secrets(written, gothi, rng):
    """Another seed, and other points, Comms, pledges and knowledge for everyone else."""
    living = sorted({house["owner"] for house in written["longhouses"].values()} - {None})
    others = [name for name in living if name != gothi]
    seen = [
        comm["between"]
        for comm in written["comms"]
        if gothi in comm["between"]
        or comm["between"] in written["known"][gothi]
        or any(written["puppets"].get(end) == gothi for end in comm["between"])
    ]
    unseen = [list(ends) for ends in combinations(others, 2) if list(ends) not in seen]
    pairs = seen + [ends for ends in unseen if rng.random() < 0.5]
    pledges = {}
    for a, b in [*pairs, *map(reversed, pairs)]:
        level = written["pledges"][a][b] if gothi in (a, b) else rng.choice(LEVELS)
        pledges.setdefault(a, {})[b] = level
    return written | {
        "seed": "another",
        "points": written["points"] | {n: {t: rng.randint(0, 5) for t in TREES} for n in others},
        "comms": [{"between": ends, "lines": rng.randint(0, 9)} for ends in pairs],
        "pledges": pledges,
        "known": written["known"] | dict.fromkeys(others, pairs),
    }


@quick(30)
@given(positions(), rngs())
def test_a_seat_cannot_tell_the_seed_or_the_points_comms_and_pledges_of_others(written, rng):
    start = position(**written)
    gothi = rng.choice(start.living())
    twin = position(**with_other_secrets(written, gothi, rng))
    assert all_that_is_seen(twin, gothi) == all_that_is_seen(start, gothi)


@quick(20)
@given(positions(lambda outcome: outcome.position.ruses), rngs())
def test_an_outsider_cannot_tell_a_puppet_from_a_living_gothi(written, rng):
    before, after = position(**written), play(**written).position
    insiders = {name for ruse in after.ruses.values() for name in ruse.insiders}
    outsiders = [name for name in GOTHI if name not in insiders]
    homes = {name: before.longhouses[name] for it in after.puppets for name in before.holdings(it)}
    unharmed = after.model_copy(
        update={"longhouses": after.longhouses | homes, "puppets": {}, "ruses": {}}
    )
    assume(outsiders)
    gothi = rng.choice(outsiders)
    assert all_that_is_seen(after, gothi) == all_that_is_seen(unharmed, gothi)


@quick(20)
@given(positions(lambda outcome: outcome.position.ruses))
def test_a_report_never_shows_the_fall_of_a_new_puppet(written):
    before, account = position(**written), report(**written)
    for puppet, puppeteer in play(**written).position.puppets.items():
        (home,) = before.holdings(puppet)
        assert account.longhouses[home] == before.longhouses[home]
        assert home not in account.battles
        assert puppet not in account.vanquished
        assert account.skalds.keys().isdisjoint({puppet, puppeteer})


@quick(60)
@given(positions(lambda outcome: outcome.battles))
def test_no_battle_in_a_report_names_a_masked_gothi_or_company_among_its_sides(written):
    before, account = position(**written), report(**written)
    masked = {g for g, it in written["orders"].items() if it.get("skald") == {"order": "mask"}}
    nameless = {company for gothi in masked for company in before.holdings(gothi)}
    assert nameless.isdisjoint(account.kinsmen)
    for battle in account.battles.values():
        assert nameless.isdisjoint(battle.defenders)
        for party in battle.parties:
            assert masked.isdisjoint({party.leader, *party.supporters})
            assert nameless.isdisjoint(party.companies)
