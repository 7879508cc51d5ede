"""Cases from the report to the wallet, through the API. All share one court."""

import asyncio
from decimal import Decimal
from hashlib import sha256

import pytest
import pytest_asyncio

from gothi_client import Ballot
from gothi_events import (
    ALTHING,
    LEDGER,
    CaseDecided,
    DrawAnnounced,
    JuryDrawn,
    JuryPoolLeft,
    ModeratorAppointed,
    NoticeRaised,
    PenaltyImposed,
    PhaseStarted,
    PlayerDeleted,
    TableOpened,
    WinningsHeld,
)
from gothi_events.envelope import new_id
from gothi_events.ledger import DEVELOPERS
from gothi_events.subjects import new_game_id, shard
from gothi_events.terms import USUAL_TERMS
from gothi_rules import Ruleset
from gothi_rules.names import CLASSIC_NAMES
from gothi_runtime.agenda import Moment
from tests.gateway.answers import assert_refused
from tests.harness.althing import id_of, record, standing
from tests.harness.coins import book, fund, holds
from tests.harness.juries import (
    INSULT,
    at_stage,
    enrol,
    heard,
    insulted,
    new_jurors,
    on_a_jury,
    summoned,
    vote,
)
from tests.harness.stack import Stack, told
from tests.harness.table import UNHURRIED, Table, classic_draw, refused
from tests.records.scenes import in_order

pytestmark = pytest.mark.asyncio(loop_scope="module")

FEE = Decimal("0.1")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def court(tmp_path_factory):
    async with Stack.open(tmp_path_factory.mktemp("court")) as stack:
        await stack.start(also=["juries", "records"], max_cases_per_week=3)
        yield stack


@pytest_asyncio.fixture(loop_scope="module")
async def pool(court):
    """Puts new jurors in the pool, for this test alone."""
    serving = {}

    async def add(count):
        serving.update(jurors := await new_jurors(court, count))
        return jurors

    yield add
    await asyncio.gather(*(record(court, it, JuryPoolLeft()) for it in serving))


async def notices(stack, player):
    return [it.data.kind for it in await stack.events(player, NoticeRaised, ALTHING)]


def digest(text):
    return sha256(text.encode()).hexdigest()


async def test_a_case_goes_from_its_report_through_an_appeal_to_a_forfeit(court, pool):
    jurors, table = await pool(11), await Table.queued(court)
    aud, gudrid, stranger = table["Aud"], table["Gudrid"], court.client()
    await fund(court, aud, "0.5")
    case = await heard(table)
    assert await holds(court, aud) == (Decimal("0.4"), 3)
    assert (await gudrid.juries.mine())[0].actions == ("answer",)

    await gudrid.juries.answer(case, "It was in jest.")
    first = await summoned(jurors.values(), case)
    seen = await first[0].juries.case(case)
    assert (len(first), seen.game, seen.answer) == (3, None, "It was in jest.")
    assert (seen.complaints[0].accuser, seen.complaints[0].statement) == ("Aud", "Unprovoked.")
    lines = await first[0].juries.evidence(case)
    assert [(it.author, it.cited, it.by_accused) for it in lines] == [
        ("Aud", False, False),
        ("Gudrid", True, True),
    ]
    secrets = [table.game, *jurors, await id_of(court, aud), await id_of(court, gudrid)]
    assert [it for it in secrets if it in seen.model_dump_json()] == []

    await vote(first, case, "ban", "forfeit", "not_guilty")
    judged = await at_stage(court, gudrid, case, "appeal")
    assert (judged.rounds[0].penalty, judged.actions) == ("forfeit", ("answer", "appeal"))
    assert (judged.rounds[0].seed, judged.rounds[0].jurors) == (None, None)
    assert await holds(court, gudrid) == (0, 4)
    with refused(409, "no_appeal"):
        await aud.juries.appeal(case)

    # Her only coins are the held ones, and she is heard all the same.
    assert (await gudrid.juries.appeal(case)).deposit == 0
    second = await summoned(jurors.values(), case)
    assert len(second) == 7 and not set(first) & set(second)
    await vote(second, case, *["ban"] * 7)
    closed = await at_stage(court, gudrid, case, "closed")
    assert (closed.outcome, closed.penalty, closed.forfeited) == ("guilty", "forfeit", 4)
    assert await holds(court, gudrid) == (0, 0)
    assert await holds(court, aud) == (Decimal("0.5"), 3)
    assert {await holds(court, it) for it in first + second} == {(FEE, 0)}
    assert (await book(court))[f"escrow:{case}"] == 0
    hers = await id_of(court, gudrid)
    (penalty,) = await court.events(hers, PenaltyImposed, ALTHING)
    assert (penalty.data.kind, penalty.data.case) == ("forfeit", case)
    heard_of = [it for it in await notices(court, hers) if it.startswith("case")]
    assert heard_of == ["case_brought", "case_decided", "case_decided"]
    assert await notices(court, await id_of(court, first[0])) == ["jury_duty", "jury_reveal"]
    with refused(403, "not_a_party"):
        await first[0].juries.evidence(case)

    # Anyone can redo the draws, from hashes that came before them.
    public = await stranger.juries.case(case)
    assert (public.gothi, public.game, public.complaints) == ("Gudrid", None, ())
    assert case in [it.id for it in (await stranger.juries.decided()).items]
    draws = [it.data for it in await court.events(case, (DrawAnnounced, JuryDrawn), ALTHING)]
    for n, (it, jury) in enumerate(zip(public.rounds, (first, second), strict=True), 1):
        announced = draws[2 * n - 2]
        assert (digest(it.seed), digest(",".join(it.pool))) == (it.seed_hash, it.pool_hash)
        assert (announced.seed_hash, announced.pool_hash) == (it.seed_hash, it.pool_hash)
        lots = sorted((digest(f"{it.seed}|{n}|jury|{case}|{who}"), who) for who in it.pool)
        assert {jurors[who] for _, who in lots[: it.size]} == set(jury)
    assert await stranger.juries.check_draws(case)


async def test_while_the_game_runs_a_case_is_its_accusers_secret_and_tells_him_nothing(court):
    table, moderator = await Table.open(court), await court.player()
    await standing(court, moderator, ModeratorAppointed())
    aud, line = table["Aud"], await insulted(table)
    before = await table.answers("Gudrid")
    case = await aud.juries.bring(table.game, " gudrid", "abuse", "Unprovoked.", [line])
    assert (case.stage, case.gothi, case.bond, case.actions) == (
        "waiting",
        "Gudrid",
        0,
        ("withdraw",),
    )
    assert await aud.juries.evidence(case.id) == []
    hers = await id_of(court, table["Gudrid"])
    assert hers not in case.model_dump_json()
    for other in (table["Gudrid"], moderator):
        assert await other.juries.mine() == []
        for ask in (other.juries.case, other.juries.evidence, other.juries.appeal):
            with refused(404, "unknown_case"):
                await ask(case.id)
    assert await table.answers("Gudrid") == before

    assert (await aud.juries.withdraw(case.id)).outcome == "withdrawn"
    await table.make_peace(Aud=7)
    assert await table["Gudrid"].juries.mine() == []
    assert await notices(court, hers) == []
    assert "Unprovoked" not in str(await court.events(case.id, stream=ALTHING))


async def test_a_bad_report_is_refused_with_its_cause_and_a_repeated_one_is_one_case(court):
    table, stranger = await Table.open(court), await court.player()
    line = await insulted(table)
    cited = line.model_dump(mode="json", include={"sender", "recipient", "sent_at"})
    sound = {"game": table.game, "gothi": "Gudrid", "charge": "abuse", "statement": "So."}
    aud, once = table.http("Aud"), {"Idempotency-Key": "once"}

    def bring(http=aud, headers=None, **changes):
        return http.post("/cases", json=sound | {"lines": [cited]} | changes, headers=headers)

    for changes, status, code, cause in [
        ({"gothi": "Aud"}, 422, "own_name", "You are Aud"),
        ({"gothi": "Loki"}, 422, "unknown_name", "Loki"),
        ({"game": "0-" + "0" * 20}, 404, "unknown_game", "no game"),
        ({"game": "a.>"}, 404, "unknown_game", "no game"),
        ({"lines": []}, 422, "no_evidence", "Gudrid"),
        ({"lines": [cited] * 11}, 422, "too_many_lines", "GOTHI_MAX_CITED_LINES"),
        ({"lines": [cited | {"sent_at": "0001-01-01T00:00:00+14:00"}]}, 422, "unknown_line", ""),
        ({"lines": [cited | {"recipient": "Gudrid"}]}, 422, "unknown_line", "Gudrid"),
        ({"statement": "x" * 2001}, 422, "statement_too_long", "GOTHI_MAX_STATEMENT_CHARS"),
        ({"statement": "a\0"}, 422, "malformed", "control"),
        ({"http": table.http("Egil")}, 422, "unknown_line", "can read no line"),
        ({"http": court.http(stranger.token)}, 403, "not_seated", "player"),
    ]:
        assert_refused(await bring(**changes), status, code, cause)

    first, again = await bring(headers=once), await bring(headers=once)
    assert (first.status_code, first.json()) == (201, again.json())
    assert_refused(await bring(), 409, "already_brought", "Gudrid")
    assert [(await bring(charge=it)).status_code for it in ("botting", "collusion")] == [201] * 2
    assert_refused(await bring(gothi="Egil", charge="botting"), 429, "too_many_cases", "PER_GAME")
    other = await Table.open(court, list(table.seats.values()))
    elsewhere = await bring(game=other.game, charge="botting", lines=[])
    assert_refused(elsewhere, 429, "too_many_cases", "GOTHI_MAX_CASES_PER_WEEK")
    for path in ("/cases", "/players/me/cases", f"/cases/{first.json()['id']}/evidence"):
        assert_refused(await aud.get(path, params={"after": "²"}), 422, "bad_cursor", "after")


async def test_only_strangers_in_good_standing_are_in_the_pool(court, pool):
    *fit, friend, suspended, banned, deleted, owner = jurors = await pool(8)
    bot = court.client((await jurors[owner].account.make_bot("The juror's own")).token)
    table = await Table.open(court, [*[await court.player() for _ in range(6)], bot])
    await enrol(court, table["Egil"])
    with refused(403, "not_verified"):
        await table["Njal"].juries.serve()
    egil, njal = await id_of(court, table["Egil"]), await id_of(court, table["Njal"])
    for company in (friend, friend, friend, fit[0], fit[0]):
        await record(court, new_game_id([shard(0)]), in_order(njal, company, kind="private"))
    ends = "2999-01-01T00:00:00Z"
    await record(court, suspended, PenaltyImposed(penalty=new_id(), kind="suspension", until=ends))
    await record(court, banned, PenaltyImposed(penalty=new_id(), kind="ban"))
    await record(court, deleted, PlayerDeleted())
    case = await heard(table)
    assert (await table["Gudrid"].juries.answer(case, "No.")).rounds[0].pool_size == 3
    drawn = (await court.event(case, JuryDrawn, ALTHING)).data.jurors
    assert set(drawn) == set(fit) and egil not in drawn
    await table["Egil"].juries.serve(False)


async def test_an_accuser_pays_for_his_appeal_and_loses_his_bond_by_an_acquittal(court, pool):
    jurors, table = await pool(10), await Table.open(court)
    aud = table["Aud"]
    await fund(court, aud, "0.1")
    await fund(court, DEVELOPERS, "0.3")
    case = await heard(table)
    await table["Gudrid"].juries.answer(case, "No.")
    one, two, three = first = await summoned(jurors.values(), case)

    await one.juries.commit(case, "ban")
    ballot = await one.juries.commit(case, "not_guilty")
    with refused(409, "wrong_stage"):
        await one.juries.reveal(ballot)
    with refused(403, "not_a_juror"):
        await aud.juries.commit(case, "ban")
    others = [await it.juries.commit(case, "not_guilty") for it in (two, three)]
    for wrong in (Ballot(case=case, vote="ban", salt=ballot.salt), others[0]):
        with refused(422, "wrong_reveal"):
            await one.juries.reveal(wrong)
    with refused(409, "wrong_stage"):
        await one.juries.commit(case, "ban")
    assert (await one.juries.reveal(ballot)).rounds[0].votes is None
    for juror, it in zip(first, [ballot, *others], strict=True):
        await juror.juries.reveal(it)

    with refused(409, "cannot_pay_jury"):
        await aud.juries.appeal(case)
    await fund(court, aud, "0.7")
    assert (await aud.juries.appeal(case)).deposit == Decimal("0.7")
    (fund_before, _), second = await holds(court, DEVELOPERS), await summoned(jurors.values(), case)
    await vote(second, case, *["not_guilty"] * 4, *["warning"] * 3)
    closed = await at_stage(court, aud, case, "closed")
    assert (closed.outcome, closed.penalty, closed.bond_lost) == ("not_guilty", None, True)
    assert await holds(court, aud) == (0, 0)
    assert await holds(court, DEVELOPERS) == (fund_before + FEE, 0)
    assert {await holds(court, it) for it in jurors.values()} == {(FEE, 0)}


async def test_with_no_jury_an_impartial_moderator_rules_and_the_banned_can_appeal(court):
    table, judge, other = await Table.open(court), await court.player(), await court.player()
    gudrid, egil = table["Gudrid"], table["Egil"]
    for it in (judge, other, egil):
        await standing(court, it, ModeratorAppointed())
    case = await heard(table)
    await standing(court, gudrid, PenaltyImposed(penalty=new_id(), kind="ban"))
    with refused(403, "not_a_party"):
        await judge.juries.evidence(case)
    assert (await gudrid.juries.answer(case, "No.")).stage == "ruling"

    assert case in [it.id for it in await judge.juries.referred()]
    assert case not in [it.id for it in await egil.juries.referred()]
    with refused(403, "not_impartial"):
        await egil.juries.rule(case, "ban", "I saw it.")
    with refused(403, "not_a_moderator"):
        await table["Aud"].juries.rule(case, "ban", "I said so.")
    assert INSULT in [it.text for it in await judge.juries.evidence(case)]
    await judge.juries.rule(case, "suspension", "It is plain.")
    (ruling,) = (await gudrid.juries.case(case)).rounds
    assert (ruling.heard_by, ruling.pool_size, ruling.reasons) == ("moderator", 0, "It is plain.")

    await fund(court, gudrid, 1)
    await gudrid.juries.appeal(case)
    with refused(403, "not_impartial"):
        await judge.juries.rule(case, "suspension", "As I said.")
    await other.juries.rule(case, "warning", "A first offence.")
    assert (await at_stage(court, gudrid, case, "closed")).penalty == "warning"
    assert await holds(court, gudrid) == (1, 0)


async def test_cases_on_one_charge_are_joined_or_else_punished_once(court, pool, monkeypatch):
    jurors, table = list((await pool(3)).values()), await Table.open(court)
    juror, gudrid, egil, njal = jurors[0], table["Gudrid"], table["Egil"], table["Njal"]
    await gudrid.juries.answer(case := await heard(table), "No.")
    lines = await egil.messages(table.game, "Aud", "Gudrid")
    second = await egil.juries.bring(table.game, "Gudrid", "abuse", "I read it too.", lines)
    assert (await at_stage(court, egil, second.id, "closed")).joined_to == case
    assert [it.accuser for it in (await juror.juries.case(case)).complaints] == ["Aud", "Egil"]
    assert (await egil.juries.case(case)).role == "accuser"
    assert [it.id for it in await table["Gudrid"].juries.mine()] == [case]

    await juror.juries.commit(case, "warning")
    late = (await njal.juries.bring(table.game, "Gudrid", "abuse", "And I.", lines)).id
    await at_stage(court, njal, late, "answer")
    await gudrid.juries.answer(late, "Again?")
    for it in (case, late):
        await vote(jurors, it, *["warning"] * 3)
    emit, both = Moment.emit, asyncio.Barrier(2)

    async def decided_together(moment, fact, *along, **how):
        """As when both times for an appeal run out during an outage."""
        if isinstance(fact, CaseDecided) and fact.penalty:
            await both.wait()
        await emit(moment, fact, *along, **how)

    with monkeypatch.context() as patches:
        patches.setattr(Moment, "emit", decided_together)
        closed = await asyncio.gather(*map(gudrid.juries.accept, (case, late)))
    assert {it.outcome for it in closed} == {"already_judged", "guilty"}
    assert len(await court.events(await id_of(court, gudrid), PenaltyImposed, ALTHING)) == 1


async def test_a_case_about_a_tournaments_game_holds_its_prize(court):
    clients = await asyncio.gather(*(court.player() for _ in range(7)))
    players = [await id_of(court, it) for it in clients]
    game, tournament = new_game_id([shard(0)]), new_id()
    seating = {"creator": None, "invite": None, "players": players, "bots": 0}
    terms = {"kind": "tournament", "terms": USUAL_TERMS["immersion"], "ruleset": Ruleset()}
    with classic_draw():
        await record(court, game, TableOpened(tournament=tournament, **seating, **terms))
        await court.event(game, PhaseStarted)
    await clients[0].juries.bring(game, CLASSIC_NAMES[1], "botting", "Too quick.")
    await court.event(tournament, WinningsHeld, LEDGER, player=players[1])


async def test_a_case_against_the_servers_bot_looks_like_any_other_until_the_game_is_over(court):
    ari = await court.player()
    await fund(court, ari, "0.1")
    game = (await ari.create_game(bots=6, phases=UNHURRIED)).id
    await told(ari, game, "phase.started")
    view = await ari.game(game)
    bot = next(it for it in view.longhouses if it != view.you.gothi)
    case = await ari.juries.bring(game, bot, "botting", "It never sleeps.")
    assert (case.stage, case.bond) == ("waiting", FEE)
    await record(court, game, in_order(await id_of(court, ari), kind="private"))
    assert (await at_stage(court, ari, case.id, "closed")).outcome == "bot_seat"
    assert await holds(court, ari) == (FEE, 0)


async def test_the_harness_puts_a_given_player_on_a_jury(court):
    case, _ = await on_a_jury(court, juror := await court.player())
    assert [(it.id, it.role) for it in await juror.juries.mine()] == [(case, "juror")]
