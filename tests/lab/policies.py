"""Policies as a user might write them, good and bad."""

import os
import random
import signal
import sys
from dataclasses import replace

from gothi_bots import Move, Remark, SimplePolicy
from gothi_rules import read_sheet

GREETING = "Þögn er gull \u2028 🐉 \x7f"


class Whimsical:
    """Keeps a count, uses `random` unseeded, prints, and repeats itself whenever it is played."""

    played = 0

    def play(self, view):
        self.played += 1
        print("thinking")
        you = view.game.you
        text = f"{GREETING} {view.game.turn}"
        sheet = SimplePolicy().play(view).sheet
        if random.random() < 0.3 and self.played % 2 and view.game.turn < 8:
            sheet = read_sheet({"skald": {"order": "intercept"}})
        hearers = [it.partner.upper() for it in you.comms if not it.disrupted]
        return Move(sheet=sheet, remarks=tuple(Remark(recipient=it, text=text) for it in hearers))


class _AmissInTurnTwo:
    def play(self, view):
        move = SimplePolicy().play(view)
        return self.amiss(view, move) if view.game.turn == 2 else move


class Raises(_AmissInTurnTwo):
    def amiss(self, view, move):
        raise KeyError("\x1b[2Jspear")


class Exits(_AmissInTurnTwo):
    def amiss(self, view, move):
        sys.exit()


class Dies(_AmissInTurnTwo):
    def amiss(self, view, move):
        os._exit(3)


class Hangs(_AmissInTurnTwo):
    def amiss(self, view, move):
        print("hanging", flush=True)
        while True:
            signal.pause()


class Overreaches(_AmissInTurnTwo):
    def amiss(self, view, move):
        return Move(sheet=read_sheet({"skald": {"order": "berserker"}}))


class ForgetsToReturn(_AmissInTurnTwo):
    def amiss(self, view, move):
        pass


class GivesADict(_AmissInTurnTwo):
    def amiss(self, view, move):
        return Move(sheet={})


class TalksToHimself(_AmissInTurnTwo):
    def amiss(self, view, move):
        return replace(move, remarks=(Remark(recipient=view.options.gothi, text="Hm."),))


class Stammers(_AmissInTurnTwo):
    def amiss(self, view, move):
        return replace(move, remarks=(Remark(recipient="Aud", text="\ud83d"),))
