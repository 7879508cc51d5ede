"""Who is told what of a game, and when: the fold alone."""

from datetime import UTC, datetime, timedelta

import pytest

from gothi_events import (
    GameEnded,
    GamePaused,
    GameResumed,
    MessageSent,
    OrdersSubmitted,
    PhaseExtended,
    PhaseStarted,
    SeatOffered,
    SeatReassigned,
    SenderMuted,
    SenderUnmuted,
    TurnReconciled,
)
from gothi_events.game import Occupant
from gothi_events.terms import USUAL_TERMS, Phases, Terms
from gothi_notifications import games, watch
from gothi_notifications.profiles import Mailbox, Profile
from gothi_notifications.tables import OF_GAMES, Note
from gothi_notifications.wording import worded
from gothi_rules import Outcome, Sheet
from gothi_rules.names import CLASSIC_NAMES
from gothi_rules.results import Ending
from gothi_runtime.tables import Rows
from tests.harness.coins import event, started

DAWN = datetime(2030, 1, 1, 10, tzinfo=UTC)
HOUR = timedelta(hours=1)
DEADLINE = DAWN + 10.25 * HOUR
TIMING = watch.Timing(reminder=7200, message_quiet=7200, notified_turn=60, slow_turn=14_400)


class Saga:
    """A game in the first Open Comms. Each player's id is his first Gothi's name."""

    def __init__(self, terms=USUAL_TERMS["serial"], bots=()):
        start = started(CLASSIC_NAMES)
        seats = start.seats | {it: Occupant(player=it, bot=True) for it in bots}
        self.start = start.model_copy(update={"terms": terms, "seats": seats})
        self.now, self.table = DAWN, {}
        self.watch = watch.begin(TIMING, event("0-game", self.start))
        self.phase(1, "open_comms")

    def fold(self, fact):
        rows = Rows("shard")
        games.evolve(TIMING, self.watch, event("0-game", fact, self.now), rows)
        self.table |= {row[1:3]: row[1:] for row in rows.take()[OF_GAMES]}

    def phase(self, turn, phase):
        ends_at = self.now + timedelta(seconds=self.start.terms.phases.length(phase))
        self.fold(PhaseStarted(turn=turn, phase=phase, ends_at=ends_at))

    def reconcile(self, vanquished=(), **puppets):
        position = self.start.opening().model_copy(update={"puppets": puppets})
        outcome = Outcome.model_construct(vanquished=vanquished, position=position)
        self.phase(1, "reconciliation")
        self.fold(TurnReconciled.model_construct(outcome=outcome))

    def say(self, sender, recipient, author=None, readers=None):
        author, names = author or sender, {"sender": sender, "recipient": recipient}
        readers = readers or (author, recipient)
        self.fold(MessageSent(turn=1, author=author, text="Hail", readers=readers, **names))

    def sheet(self, gothi):
        self.fold(OrdersSubmitted(turn=1, gothi=gothi, sheet=Sheet()))

    def notes(self, kind):
        out = (Note.of(it) for it in self.table.values() if it[3] and it[3] <= self.now.timestamp())
        return {it.player: it for it in out if kind in (None, it.facts["kind"])}

    def told(self, kind):
        return {player: worded(note) for player, note in self.notes(kind).items()}


def test_a_report_is_told_once_it_is_out_and_the_vanquished_hear_only_of_the_end():
    saga = Saga(bots=["Egil"])
    people = set(CLASSIC_NAMES) - {"Egil"}
    assert saga.told("game_started")["Njal"].text == "You are Njal."
    saga.reconcile(vanquished=("Thord",))
    assert saga.told("report") == {}
    saga.phase(1, "solitary_analysis")
    assert saga.told("report").keys() == people

    saga.phase(2, "open_comms")
    saga.now += 9 * HOUR
    assert saga.told("deadline").keys() == people - {"Thord"}
    saga.phase(2, "solitary_analysis")
    titles = {player: it.title for player, it in saga.told("report").items()}
    assert titles["Njal"] == "The Report of turn 2 is out" != titles["Thord"]
    saga.fold(GameEnded(turn=3, ending=Ending(kind="peace", payout={"Njal": "3.50"})))
    ended = saga.told("game_ended")
    assert "It ended in peace. As Njal, your share of the pot is 3.5." in ended["Njal"].text
    assert ended.keys() == people


def test_the_lines_of_a_while_are_one_notification_that_names_their_senders():
    saga = Saga()
    saga.say("Aud", "Njal")
    first = saga.told("message")["Njal"]
    saga.now += HOUR
    for sender in ("Egil", "Aud"):
        saga.say(sender, "Njal")
    (again,) = saga.told("message").values()
    assert (again.id, again.title) == (first.id, "Word from Aud and Egil")
    saga.now += HOUR
    saga.say("Egil", "Njal")
    later = saga.told("message")["Njal"]
    assert later.id != first.id and later.title == "Word from Egil"


def test_a_muted_name_gives_no_notification_whoever_writes_under_it():
    saga = Saga()
    saga.fold(SenderMuted(turn=1, gothi="Njal", sender="Thord"))
    saga.fold(SenderMuted(turn=1, gothi="Egil", sender="Aud"))
    for recipient in ("Njal", "Egil"):
        saga.say("Thord", recipient, author="Aud")
    assert saga.told("message").keys() == {"Egil"}
    saga.fold(SenderUnmuted(turn=1, gothi="Njal", sender="Thord"))
    saga.say("Thord", "Njal")
    assert saga.told("message").keys() == {"Egil", "Njal"}


def test_a_puppeteer_and_a_tap_change_nothing_in_what_the_other_end_is_told():
    plain, forged = Saga(), Saga()
    forged.reconcile(Thord="Aud")
    plain.say("Thord", "Njal")
    forged.say("Thord", "Njal", author="Aud", readers=("Aud", "Gunnar", "Njal"))
    assert forged.told("message") == plain.told("message") != {}
    forged.say("Njal", "Thord", readers=("Aud", "Gunnar", "Njal"))
    assert forged.told("message").keys() == {"Njal", "Aud"}


def test_only_a_seat_with_no_sheet_is_reminded_and_only_once():
    saga = Saga()
    for gothi in CLASSIC_NAMES[2:]:
        saga.sheet(gothi)
    saga.now = DEADLINE - 2 * HOUR - timedelta(seconds=1)
    assert saga.told("deadline") == {}
    saga.now += timedelta(seconds=1)
    reminded = saga.told("deadline")
    assert {it: note.by for it, note in reminded.items()} == dict.fromkeys(
        CLASSIC_NAMES[:2], DEADLINE
    )
    saga.now = DAWN + 10 * HOUR
    saga.phase(1, "order_entry")
    assert saga.told("deadline") == reminded
    saga.sheet(CLASSIC_NAMES[0])
    assert saga.told("deadline").keys() == {CLASSIC_NAMES[1]}
    saga.phase(1, "reconciliation")
    assert saga.told("deadline") == {}


def test_a_pause_holds_the_reminder_and_it_comes_for_the_new_deadline():
    saga = Saga()
    saga.fold(GamePaused(reason="operator"))
    saga.now += 24 * HOUR
    saga.fold(GameResumed(reason="operator"))
    ends_at = saga.now + 10 * HOUR
    saga.fold(PhaseExtended(turn=1, phase="open_comms", ends_at=ends_at, reason="pause"))
    assert saga.told("deadline") == {}
    saga.now = ends_at
    assert {it.by for it in saga.told("deadline").values()} == {DEADLINE + 24 * HOUR}


def test_a_leaver_is_told_why_and_hears_no_more_and_nobody_else_learns_of_it():
    saga = Saga()
    for gothi in ("Njal", "Aud"):
        saga.fold(SeatOffered(turn=1, gothi=gothi, vacancy="v"))
    saga.sheet("Aud")
    assert saga.told("seat_offered").keys() == {"Njal"}
    others = {key: row for key, row in saga.table.items() if key[0] != "Njal"}
    saga.fold(SeatReassigned(turn=1, gothi="Njal", occupant=Occupant(player="new"), leaver="Njal"))
    assert others.items() <= saga.table.items()
    saga.say("Aud", "Njal")
    saga.now += 9 * HOUR
    assert "new" in saga.told("deadline") and saga.told("message").keys() == {"new"}
    saga.fold(GameEnded.by_cancelling(1))
    his = [Note.of(row) for row in saga.table.values() if row[0] == "Njal" and row[3]]
    assert [it.facts["kind"] for it in his] == ["seat_lost"]


def test_a_game_of_seconds_tells_only_of_its_start_and_its_end():
    phases = Phases(open_comms=5, order_entry=1, reconciliation=0, solitary_analysis=1)
    saga = Saga(Terms(format="custom", phases=phases))
    saga.say("Aud", "Njal")
    saga.phase(1, "solitary_analysis")
    saga.fold(GameEnded.by_cancelling(1))
    kinds = {Note.of(row).group for row in saga.table.values() if row[3]}
    assert kinds == {"game_started", "game_ended"}


@pytest.mark.parametrize(
    ("format", "asked", "mailed"),
    [("serial", False, True), ("immersion", False, False), ("blitz", True, True)],
)
def test_the_turns_of_a_fast_game_are_mailed_only_to_him_who_asks(format, asked, mailed):
    saga = Saga(USUAL_TERMS[format])
    saga.phase(1, "solitary_analysis")
    box = Mailbox(address="a@example.org", since=DAWN, key="", code_hash="")
    profile = Profile(mailbox=box, mail_fast_games=asked)
    assert bool(profile.mailbox_for(saga.notes("report")["Njal"])) == mailed
