"""The page tells all that is public, weighs it, remembers, and does not repeat itself."""

import re
from itertools import pairwise

import pytest

from gothi_events import ReportWritten
from gothi_reporter.memory import Memory
from gothi_reporter.prose import write_report
from tests.harness.table import conquest
from tests.reporter.checker import falsehoods
from tests.reporter.games import limit_of, news, random_game, reports_of, scripted
from tests.reporter.reading import NAME, WORDINGS, read
from tests.reporter.sagas import NOTHING, SAGAS


@pytest.fixture(scope="module")
def games():
    return [reports_of(random_game(seed), limit_of(seed)) for seed in range(20)]


def claims_in(*articles):
    paragraphs = [paragraph for it in articles for paragraph in it.text.split("\n\n")]
    return [(rule, slots) for it in paragraphs for rule, slots, _ in read(it)]


def repeats(reports):
    return len(reports) - len({it.prose.headline for it in reports})


def test_no_game_of_twenty_repeats_a_headline(games):
    assert [repeats(it) for it in games] == [0] * 20


@pytest.mark.parametrize(
    "turns",
    [[NOTHING], [conquest("Njal", "Egil")], [conquest("Njal", "Egil"), NOTHING]],
    ids=["nothing", "one assault", "by turns"],
)
def test_sixty_turns_of_the_same_have_sixty_true_headlines(turns):
    reports = scripted(*turns * 60)
    assert (len(reports), repeats(reports), falsehoods(reports)) == (60, 0, [])


def test_every_public_event_is_told(games):
    for report in (it for game in games for it in game):
        account, told = report.account, claims_in(*report.prose.articles)

        def named(slot, *rules, told=told):
            return sorted(slots[slot] for rule, slots in told if rule.startswith(rules))

        assert [place[0] for place in named("place", "lede.")] == sorted(account.battles)
        assert named("holder", "fall.out") == sorted(account.vanquished)
        assert named("puppet", "ruse.truth") == sorted(it.puppet for it in account.revealed)
        assert named("longhouse", "gift.given", "gift.lapsed") == sorted(
            it.longhouse for it in account.gifts
        )
        assert named("ends", "printed.leak", "printed.denounce") == sorted(
            list(it.between) for it in account.published
        )
        for battle in account.battles.values():
            fighters = {name for it in battle.parties for name in (it.leader, *it.supporters)}
            assert any(
                {*fighters, battle.holder} - {None} <= set(re.findall(NAME, it.text))
                for it in report.prose.articles
            )
        if account.ending and account.ending.payout:
            assert named("shares", "end.shares") == [account.ending.payout]


def test_the_weightiest_event_leads(games):
    for report in (it for game in games for it in game):
        account, lead = report.account, report.prose.articles[0]
        falls = any(it.result in ("captured", "vacated") for it in account.battles.values())
        by_weight = [
            (account.ending, {"The end"}),
            (account.revealed, {"A correction"}),
            (account.vanquished, {"Vanquished"}),
            (falls, {"Captured", "Laid waste"}),
        ]
        assert report.prose.headline == lead.title
        assert lead.kicker in next((it for fact, it in by_weight if fact), {lead.kicker})


@pytest.mark.parametrize(
    ("saga", "echo"),
    [
        ("feud", ("echo.feud", {"gothi": "Egil", "holder": "Njal", "blows": 2, "answers": 1})),
        ("turncoat", ("echo.turncoat", {"gothi": "Njal", "holder": "Aud", "when": "last"})),
        ("ingrate", ("echo.rescue", {"gothi": "Njal", "holder": "Aud", "when": "last"})),
        ("calm", ("echo.calm", {"calm": 3})),
        ("homecoming", ("echo.homecoming", {"captor": "Njal", "when": "last"})),
        ("ruse", ("echo.tenure", {"house": "Thord", "holder": "Njal", "when": 1})),
    ],
)
def test_a_battle_recalls_what_went_before(saga, echo):
    told = dict(claims_in(*scripted(*SAGAS[saga])[-1].prose.articles))
    assert told[echo[0]].items() <= echo[1].items()


def test_the_columnist_changes_her_mind_each_turn_and_owns_to_it_in_every_third(games):
    for game in games:
        columns = [dict(claims_in(it.prose.op_ed)) for it in game[:-1]]
        for since, (before, after) in enumerate(pairwise(columns)):
            wished = before["column.wish"]["wish"]
            assert after["column.wish"]["wish"] != wished
            recalled = after.get("column.recant") or after.get("column.heeded")
            assert recalled["last"] == wished if recalled else since % 3


def test_the_readout_has_every_printed_order_and_the_statistics_count_them(games):
    for report in (it for game in games for it in game):
        account, rows = report.account, report.prose.orders
        for company, it in account.kinsmen.items():
            unit = "Home company" if company == it.gothi else f"Company {company}"
            (row,) = (row for row in rows if (row.gothi, row.unit) == (it.gothi, unit))
            assert row.order.startswith(it.order.order.title())
            assert row.order.endswith(f"Longhouse {it.order.longhouse}")
            assert row.succeeded == it.succeeded
            if it.order.order == "support":
                assert f"company {it.order.company}" in row.order
                assert f"{it.order.action}ing" in row.order
        skalds = [it for it in rows if it.unit == "Skald" and it.order != "Idle"]
        assert {it.gothi: (it.order.lower().replace(" ", "_"), it.succeeded) for it in skalds} == {
            gothi: (it.order, it.succeeded) for gothi, it in account.skalds.items()
        }
        assert [it.unit for it in rows if it.gothi in account.masked] == [
            "Masked" for _ in account.masked
        ]
        assert len(report.prose.readout) == len(rows)

    (report,) = scripted(conquest("Thord", "Njal", "Aud"))
    assert "Aud, Home company: Support company Njal in assaulting Longhouse Thord. Succeeded." in (
        report.prose.readout
    )
    assert {it.label: it.value for it in report.prose.figures} == {
        "Most common Kinsmen order": "Defend (71%)",
        "Kinsmen orders that succeeded": "6 of 7",
        "Battles": "1",
        "Gothi living": "7 of 7",
    }


def test_the_words_are_well_formed(games):
    for report in (it for game in games for it in game):
        text = f"{news(report)}\n{report.prose.op_ed.text}"
        assert not re.search(r"None|[{}\[\]|]|  | [.,]|[.,][.,]|\. [a-z]", text), text


def test_a_wording_names_nobody_and_stands_once():
    lines = [line for rule in WORDINGS.values() for line in rule]
    assert [it for it in lines if re.search(rf"\b{NAME}\b|^Turn ", it)] == []
    assert len(set(lines)) == len(lines)


def test_a_memory_that_is_saved_or_rebuilt_from_the_log_writes_the_same_words(games):
    for seed, game in enumerate(games[:5]):
        memory = Memory()
        for report in game:
            saved = memory.model_dump_json()
            assert write_report(report.account, memory, limit_of(seed)) == report
            assert memory.model_dump_json() == saved
            logged = ReportWritten.model_validate_json(report.model_dump_json())
            memory = Memory.model_validate_json(saved).after(logged)


def test_the_memory_does_not_grow_with_the_game():
    memory, sizes = Memory(), []
    for report in scripted(*[conquest("Njal", "Egil"), conquest("Egil", "Njal"), NOTHING] * 18):
        memory = memory.after(report)
        sizes.append(sum(len(it) for _, it in memory if isinstance(it, dict)))
    assert sizes[-1] == sizes[26]
