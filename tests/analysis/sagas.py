"""Small games, written out turn by turn, whose figures can be counted on one's fingers."""

from collections import Counter
from datetime import UTC, datetime, timedelta
from decimal import Decimal

from gothi_cli.logs.reading import GameLog
from gothi_events import game
from gothi_events.envelope import Event
from gothi_events.export import Entry
from gothi_events.terms import USUAL_TERMS
from gothi_rules import Ruleset, read_sheet, reconcile
from gothi_rules.names import CLASSIC_NAMES, pair
from gothi_rules.position import Comm
from gothi_rules.speech import check_message, readers

START = datetime(2026, 3, 1, 23, 0, tzinfo=UTC)


class Saga:
    """Each event is a second after the last. Gothi `X` is played by `x`."""

    def __init__(self, id="saga", names=CLASSIC_NAMES, text="Hail.", **rules):
        self.id, self.text, self.events = id, text, []
        start = game.GameStarted(
            kind="standard",
            terms=USUAL_TERMS["blitz"],
            ruleset=Ruleset(**{"elite_points": 0, "silent_limit": 99} | rules),
            pot=Decimal(7),
            seats={name: game.Occupant(player=name.lower()) for name in names},
            seed="saga",
            seed_hash="",
        )
        self.position, self.lines, self.sheets = start.opening(), Counter(), {}
        self.add(start)
        self.phase("open_comms")

    def add(self, fact):
        time = START + timedelta(seconds=len(self.events))
        self.events.append(Event.of(fact, source="/test", subject=self.id, time=time))

    def phase(self, phase, turn=None):
        self.add(game.PhaseStarted(turn=turn or self.position.turn, phase=phase, ends_at=START))

    def say(self, author, recipient, times=1, sender=None):
        ends = check_message(self.position, author, sender, recipient)
        self.lines[pair(*ends)] += times
        line = game.MessageSent(
            turn=self.position.turn,
            author=author,
            sender=ends[0],
            recipient=recipient,
            text=self.text,
            readers=readers(self.position, pair(*ends)),
        )
        for _ in range(times):
            self.add(line)

    def send(self, gothi, sheet):
        self.sheets[gothi] = sheet = read_sheet(sheet)
        self.add(game.OrdersSubmitted(turn=self.position.turn, gothi=gothi, sheet=sheet))

    def hand_on(self, gothi, player, bot=False):
        occupant = game.Occupant(player=player, bot=bot)
        turn = self.position.turn
        self.add(game.SeatReassigned(turn=turn, gothi=gothi, occupant=occupant, leaver=""))

    def close(self, comms=(), **sheets):
        """Up to the outcome. `comms` then open, as if Contact had drawn just those."""
        for gothi, sheet in sheets.items():
            self.send(gothi, sheet)
        self.add(game.TurnClosed(turn=self.position.turn))
        outcome = reconcile(self.position.with_lines(self.lines), self.sheets)
        opened = (*outcome.position.comms, *(Comm(between=pair(*it)) for it in comms))
        after = outcome.position.model_copy(update={"comms": opened})
        outcome = outcome.model_copy(update={"position": after})
        self.add(game.TurnReconciled(outcome=outcome))
        return outcome

    def play(self, comms=(), **sheets):
        outcome = self.close(comms, **sheets)
        self.position, self.lines, self.sheets = outcome.position, Counter(), {}
        if outcome.ending:
            self.add(game.GameEnded(turn=outcome.turn, ending=outcome.ending))
        else:
            self.phase("solitary_analysis", outcome.turn)
            self.phase("open_comms")
        return self

    def cancel(self):
        self.add(game.GameEnded.by_cancelling(self.position.turn))
        return self

    def log(self, **more):
        return GameLog(self.id, self.events, "its hash", **more)


def skald(order, **suborders):
    return {"skald": {"order": order, **suborders}}


def assault(longhouse, *companies):
    return {"kinsmen": {it: {"order": "assault", "longhouse": longhouse} for it in companies}}


def support(company, leader, longhouse, action="assault"):
    order = {"order": "support", "company": leader, "action": action, "longhouse": longhouse}
    return {"kinsmen": {company: order}}


def pledge(**levels):
    return {"pledges": levels}


def conquest(longhouse, leader, *helpers):
    sheets = {it: support(it, leader, longhouse) for it in helpers}
    return sheets | {leader: assault(longhouse, leader)}


def feud(id="feud", text="Hail."):
    """Njal betrays Thord, who is a puppet for a turn; Gudrid falls; and five make peace."""
    saga = Saga(id, text=text)
    saga.send("Aud", assault("Egil", "Aud"))
    comms = ["Aud Egil", "Aud Njal", "Egil Thord", "Gudrid Gunnar", "Njal Thord"]
    saga.play([it.split() for it in comms], Aud=skald("mask"))

    saga.say("Aud", "Egil", 2)
    saga.say("Egil", "Aud")
    saga.say("Njal", "Thord")
    saga.play(
        Aud=pledge(Egil="allies", Njal="allies"),
        Egil=pledge(Aud="defense_pact", Thord="allies"),
        Gudrid=pledge(Gunnar="allies"),
        Njal=pledge(Thord="allies"),
        Thord=pledge(Njal="allies") | skald("recon", gothi="Aud"),
    )

    saga.say("Aud", "Egil", 3)
    saga.say("Njal", "Thord", 2)
    saga.say("Gudrid", "Gunnar")
    saga.play(
        Aud=support("Aud", "Njal", "Thord") | skald("puppeth", gothi="Thord"),
        Egil=skald("disrupt", between=["Gunnar", "Gudrid"]) | pledge(Aud="defense_pact"),
        Gudrid=pledge(Gunnar="contact"),
        Gunnar=skald("survey"),
        Hallgerd=support("Hallgerd", "Njal", "Thord"),
        Njal=assault("Thord", "Njal") | pledge(Thord="contact"),
    )

    saga.hand_on("Gunnar", "stand-in", bot=True)
    saga.say("Aud", "Egil", sender="Thord")
    saga.say("Aud", "Egil")
    leak = skald("leak", between=["Aud", "Egil"])
    saga.play(
        Egil=support("Egil", "Njal", "Gudrid"),
        Gunnar=leak | {"kinsmen": {"Gunnar": {"order": "defend", "longhouse": "Gunnar"}}},
        Hallgerd=leak,
        Njal=assault("Gudrid", "Njal", "Thord") | {"gifts": {"Thord": "Aud"}},
    )

    split = {"Njal": "4.499999", "Aud": "2.5", "Egil": "0.000001", "Gunnar": 0}
    peace = skald("sue_for_peace", allocation=split)
    saga.play(**dict.fromkeys(("Aud", "Egil", "Gunnar", "Hallgerd", "Njal"), peace))
    paid = [
        ("mint", "mint", f"escrow:{id}", 7_000_000),
        ("winnings", f"escrow:{id}", "player:aud", 2_500_000),
        ("winnings", f"escrow:{id}", "player:egil", 1),
        ("winnings", f"escrow:{id}", "player:njal", 4_499_999),
    ]
    keys = ("purpose", "source", "destination", "millionths")
    return saga.log(ledger=[Entry(time=START, **dict(zip(keys, it, strict=True))) for it in paid])


def cancelled(id="cancelled"):
    """Cancelled in turn 2, after a line, and with an outcome that never came out."""
    saga = Saga(id).play([("Aud", "Egil")])
    saga.say("Aud", "Egil")
    saga.close(**conquest("Thord", "Njal", "Aud", "Egil"))
    return saga.cancel().log()
