"""A backup of format 1. Every later version must restore it, so it is never written again."""

from pathlib import Path

from gothi_cli.admin.backup_file import Reader
from gothi_cli.admin.restore import restore

KEPT = Path(__file__).with_name("format-1.backup")
PAID = "0-0ec0f26f74f1b723ab7f"
"""A standard game that paid each of its seven players a coin."""
PAUSED = "1-06561159d2a3a87fd97e"
"""A private game of the same seven, in its second turn."""
NJAL = "Gróa"
NJALS_TOKEN = "_U9slViExznoXVVachAsvU2Y7V88p_0kcc1WANB0f04"


async def restore_kept(bus):
    with KEPT.open("rb") as file:
        await restore(bus, Reader(file))
