import pytest

from gothi_cli.economy import pool
from gothi_cli.economy.assumptions import Premises, Prices
from gothi_events.settings import Settings
from gothi_rules import Ruleset


def premises(days=3, players=200, coin=0.02, gas=1, **settings):
    return Premises(0, days, players, Prices(gas, 3000, coin), Settings(**settings), runs=2)


def unwatched(_):
    pass


@pytest.fixture(scope="session")
def played():
    """One real game of each kind."""
    return {kind: [pool.play(kind, "1", Ruleset())] for kind in pool.GAMES_A_RUN}


@pytest.fixture
def replayed(monkeypatch, played):
    """A study is dealt those games, and plays none of its own."""
    monkeypatch.setattr(pool, "play", lambda kind, *_: played[kind][0])
