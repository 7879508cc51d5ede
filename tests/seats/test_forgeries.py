"""`gothi verify` on logs in which a seat or a pause was had by other means than the rules'."""

import pytest

from gothi_cli.logs.verify import verify_file
from tests.cli.logbook import PEACE, of_kind, parsed, rehashed, written

NJAL = {"turn": 1, "gothi": "Njal"}
UNTIL = "2099-01-01T00:00:00Z"


def reassigned(*, bot):
    return "seat.reassigned", NJAL | {"occupant": {"player": "ari", "bot": bot}, "leaver": "x"}


@pytest.mark.parametrize(
    ("planted", "cause"),
    [
        ([reassigned(bot=False)], "that seat was not on offer"),
        ([reassigned(bot=True)], "no seat was to be handed on"),
        ([("seat.offered", NJAL | {"vacancy": "v"})], "no seat was to be handed on"),
        ([("vote.withdrawn", NJAL)], "he had not voted"),
        ([("vote.cast", NJAL | {"motion": "resume"})], "the motion was to pause"),
        (
            [
                ("vote.cast", NJAL | {"motion": "pause", "seconds": 60}),
                ("game.paused", {"reason": "vote", "until": UNTIL}),
            ],
            "the vote was not unanimous",
        ),
        (
            [
                (
                    "game.ended",
                    {
                        "turn": 1,
                        "ending": {"kind": "void", "payout": {"Njal": 7}},
                        "cancelled": True,
                    },
                )
            ],
            "ending.payout.Njal is",
        ),
    ],
)
def test_a_planted_event_is_named(planted, cause, tmp_path, capsys):
    log = parsed(PEACE.read_text(encoding="utf-8"))
    first = of_kind(log, "phase.started")[0]
    lines = [
        first | {"id": f"p{n}", "type": f"gothi.{kind}.v1", "data": data}
        for n, (kind, data) in enumerate(planted)
    ]
    place = log.index(first) + 1
    (tmp_path / "log").write_text(written(rehashed(log[:place] + lines + log[place:])), "utf-8")
    assert verify_file(str(tmp_path / "log")) == 1
    assert cause in capsys.readouterr().out
