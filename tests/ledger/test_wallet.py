"""Wallets, transfers, the fund and the supply, through the API."""

import asyncio
from datetime import timedelta
from decimal import Decimal

import pytest
import pytest_asyncio

from gothi_events import LEDGER, PenaltyImposed, PlayerDeleted
from gothi_events.envelope import new_id
from gothi_events.ledger import DEVELOPERS, escrow_account
from gothi_rules.names import CLASSIC_NAMES
from gothi_runtime.tasks import utc_now
from tests.gateway.answers import assert_refused
from tests.harness.althing import id_of, record, standing
from tests.harness.coins import fund, holds
from tests.harness.stack import Stack
from tests.harness.table import refused
from tests.ledger.scene import end, hold, leg, new_game, pay, release, seven, stake, standard_game

pytestmark = pytest.mark.asyncio(loop_scope="module")
SEND = "/players/me/wallet/transfers"


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def hall(tmp_path_factory):
    async with Stack.open(tmp_path_factory.mktemp("wallets")) as stack:
        await stack.start("gateway", "althing", "ledger", shards=1, max_transfers_per_day=3)
        yield stack


async def with_coins(hall, amount):
    await fund(hall, client := await hall.player(), amount)
    return client


async def test_a_transfer_goes_by_name_and_both_read_its_note_which_is_not_in_the_log(hall):
    sender, payee = await with_coins(hall, 5), await hall.player("Þórdís")
    sent = await sender.coins.send(" þordis ", "1.25", note="For the <b>horse</b> 🐎")
    (got,) = (await payee.coins.entries()).items
    assert (sent.amount, sent.explanation) == (Decimal("-1.25"), "Sent to Þórdís")
    assert (got.amount, got.counterpart.id) == (Decimal("1.25"), await id_of(hall, sender))
    assert sent.note == got.note == "For the <b>horse</b> 🐎"
    assert (await sender.coins.entries()).items[0] == sent
    assert [(await it.coins.wallet()).vested for it in (sender, payee)] == [3.75, 1.25]
    assert not any(b"horse" in it.encode() for it in await hall.events("*", stream=LEDGER))


async def test_a_transfer_that_is_repeated_is_paid_once_and_a_refused_one_can_be_tried_again(hall):
    sender, payee = await hall.player(), await id_of(hall, await hall.player())
    http, key = hall.http(sender.token), {"Idempotency-Key": "once"}
    body = {"recipient": payee, "amount": "1"}
    assert_refused(await http.post(SEND, json=body, headers=key), 409, "insufficient_coins")
    await fund(hall, sender, 5)
    answers = await asyncio.gather(*(http.post(SEND, json=body, headers=key) for _ in range(4)))
    assert {(it.status_code, it.text) for it in answers} == {(201, answers[0].text)}
    other = await http.post(SEND, json=body | {"amount": "2"}, headers=key)
    assert_refused(other, 422, "idempotency_key_reused")
    await record(hall, payee, PlayerDeleted())
    assert (await http.post(SEND, json=body, headers=key)).json()["id"] == answers[0].json()["id"]
    assert await holds(hall, sender) == (4, 0)
    assert await holds(hall, payee) == (1, 0)


async def test_a_transfer_is_refused_with_its_cause(hall):
    sender, guest, gone = await with_coins(hall, 5), hall.client(), await hall.player()
    await guest.enter_as_guest()
    me, payee = await sender.me(), await id_of(hall, await hall.player())
    await record(hall, deleted := await id_of(hall, gone), PlayerDeleted())
    for change, *refusal in [
        ({"recipient": me.name.upper()}, 422, "own_wallet"),
        ({"recipient": await id_of(hall, guest)}, 409, "not_a_member", "guest"),
        ({"recipient": deleted}, 404, "unknown_player"),
        ({"recipient": "No\0body.*"}, 404, "unknown_player"),
        ({"recipient": ""}, 404, "unknown_player"),
        ({"amount": "5.000001"}, 409, "insufficient_coins", "at most 5 GTH"),
        ({"amount": 0}, 422, "malformed", "more than 0"),
        ({"amount": -1}, 422, "malformed", "negative"),
        ({"amount": "0.0000001"}, 422, "malformed", "six decimals"),
        ({"amount": "1e400"}, 422, "malformed", "too large"),
        ({"amount": "NaN"}, 422, "malformed", "amount"),
        ({"amount": True}, 422, "malformed", "amount"),
        ({"note": "x" * 201}, 422, "note_too_long", "GOTHI_MAX_TRANSFER_NOTE_CHARS"),
        ({"note": "a\x1b[2J"}, 422, "malformed", "control"),
    ]:
        body = {"recipient": payee, "amount": 1} | change
        assert_refused(await hall.http(sender.token).post(SEND, json=body), *refusal)
    with refused(422, "own_wallet"):
        await sender.coins.recipient(me.name)
    with refused(403, "guest"):
        await guest.coins.send(payee, 1)
    for _ in range(3):
        await sender.coins.send(payee, 1)
    with refused(429, "too_many_transfers"):
        await sender.coins.send(payee, 1)
    await standing(hall, sender, PenaltyImposed(penalty=new_id(), kind="ban"))
    with refused(403, "banned"):
        await sender.coins.send(payee, 1)
    assert (await sender.coins.wallet()).balance == 2


async def test_a_wallet_follows_winnings_from_vesting_through_a_case_to_their_forfeit(hall):
    player = await id_of(hall, client := await hall.player())
    game, ended = await standard_game(hall, [player, *seven()[1:]]), utc_now()
    await end(hall, game, at=ended, **{CLASSIC_NAMES[0]: 7})

    async def seen():
        wallet, entry = await client.coins.wallet(), (await client.coins.entries()).items[-1]
        assert (entry.explanation, entry.about.id) == ("Your share of the peace", game)
        return wallet.unvested, wallet.held, wallet.next_vests_at, *dict(entry.vesting).values()

    due = ended + timedelta(days=3)
    assert await seen() == (7, 0, due, "vesting", due, None)
    with refused(409, "insufficient_coins"):
        await client.coins.send(await id_of(hall, await hall.player()), 1)
    case = await hold(hall, player, game)
    assert await seen() == (7, 7, None, "held", due, case)
    await release(hall, case, forfeit=True)
    assert await seen() == (0, 0, None, "forfeited", due, case)
    taken = (await client.coins.entries()).items[0]
    assert (taken.amount, dict(taken.about)) == (-7, {"kind": "case", "id": case})


async def test_stakes_show_until_they_are_decided_and_nothing_public_says_whose_they_are(hall):
    player = await id_of(hall, client := await with_coins(hall, 10))
    await fund(hall, DEVELOPERS, 1)
    game, tournament, case, juror = new_game(), new_id(), new_id(), new_id()
    await stake(hall, game, [player], 2)
    await stake(hall, tournament, [player], 3)
    supply = await client.coins.supply()
    await pay(hall, leg("bond", player, escrow_account(case), "0.1"), matter=case, step="bond")
    assert await client.coins.supply() == supply
    staked = {(it.about.kind, it.about.id, str(it.amount)) for it in await client.coins.stakes()}
    assert staked == {("game", game, "2"), ("tournament", tournament, "3"), ("case", case, "0.1")}
    assert (await client.coins.wallet()).at_stake == Decimal("5.1")

    await pay(hall, leg("refund", escrow_account(game), player, 2), matter=game)
    prize = leg("prize", escrow_account(tournament), player, 3, vests=True)
    await pay(hall, prize, matter=tournament)
    lost = leg("forfeit", escrow_account(case), DEVELOPERS, "0.1")
    await pay(hall, lost, leg("jury_fee", DEVELOPERS, juror, "0.1"), matter=case)
    assert await client.coins.stakes() == []
    assert [it.explanation for it in (await client.coins.entries()).items] == [
        *("Your prize in a tournament", "Your stake came back"),
        *("The bond that you posted in a case", "Your entry to a tournament"),
        *("Your stake in a game", "Received from a former player"),
    ]

    public = "".join([(await hall.http().get(it)).text for it in ("/supply", "/supply/fund")])
    assert "Forfeited in a case" in public and "Jurors" in public
    assert not [it for it in (player, juror, case, game) if it in public]


async def test_a_long_list_of_entries_is_paged_whole_and_its_sum_stays_right(hall):
    player = await id_of(hall, client := await with_coins(hall, 1))
    for spent in (Decimal("0.12"), Decimal("0.24")):
        await pay(hall, *[leg("transfer", player, new_id(), "0.001")] * 120)
        for _ in range(2):
            assert (await client.coins.wallet()).vested == 1 - spent
    entries, page = [], None
    while not page or page.next:
        page = await client.coins.entries(after=page and page.next)
        entries += page.items
    assert len({it.id for it in entries}) == len(entries) == 241
    assert sum(it.amount for it in entries) == Decimal("0.76")
    with refused(422, "bad_cursor"):
        await client.coins.fund(after="x")


async def test_the_supply_adds_up_and_follows_a_game_from_its_mint(hall):
    coins = hall.client().coins
    before = dict(await coins.supply())

    async def change():
        now = await coins.supply()
        parts = now.vested + now.unvested + now.in_escrow + now.developers
        assert now.total == now.minted - now.burned == parts
        return {name: it - before[name] for name, it in now if it != before[name]}

    paid, void = [await standard_game(hall, seven()) for _ in range(2)]
    assert await change() == {"minted": 16, "total": 16, "in_escrow": 16}
    await end(hall, paid, **{CLASSIC_NAMES[0]: 7})
    await end(hall, void, "void")
    assert await change() == {"minted": 16, "burned": 8, "total": 8, "unvested": 7, "developers": 1}
    newest = (await coins.fund()).items[0]
    assert (newest.purpose, newest.amount, newest.about.id) == ("developers", 1, paid)
