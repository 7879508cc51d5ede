"""The commands of `gothi admin`. Each imports what it needs when it runs."""

from typing import Annotated

import typer

from gothi_cli.arguments import Data, File

admin = typer.Typer(
    help="Look after the `gothi up` of --data, or else the deployment at GOTHI_NATS_URL.",
    no_args_is_help=True,
)

Games = Annotated[list[str] | None, typer.Argument(metavar="GAME...", help="The games' ids.")]
Every = Annotated[bool, typer.Option("--all", help="Every game that it applies to.")]


@admin.command()
def status(
    json: Annotated[bool, typer.Option("--json", help="For a program to read.")] = False,
    data: Data = None,
) -> None:
    """Show the streams, who owns them, and the games that stand still. Exits 1 on a problem."""
    from gothi_cli.admin.status import run_status
    from gothi_cli.configuration import read_settings

    raise typer.Exit(run_status(json, read_settings(data=data)))


@admin.command()
def pause(games: Games = None, every: Every = False, data: Data = None) -> None:
    """Stop the clock of some games, or of all that are being played."""
    from gothi_cli.admin.pausing import run_pause
    from gothi_cli.configuration import read_settings

    raise typer.Exit(run_pause(games or [], every, read_settings(data=data)))


@admin.command()
def resume(games: Games = None, every: Every = False, data: Data = None) -> None:
    """Let paused and parked games go on, with their time given back."""
    from gothi_cli.admin.pausing import run_resume
    from gothi_cli.configuration import read_settings

    raise typer.Exit(run_resume(games or [], every, read_settings(data=data)))


@admin.command()
def moderator(
    name: Annotated[str, typer.Argument(metavar="NAME", help="A player's name or id.")],
    dismiss: Annotated[bool, typer.Option("--dismiss", help="Take the office away.")] = False,
    data: Data = None,
) -> None:
    """Make a player a moderator."""
    from gothi_cli.admin.moderator import run_moderator
    from gothi_cli.configuration import read_settings

    run_moderator(name, dismiss, read_settings(data=data))


@admin.command()
def pay(
    name: Annotated[str, typer.Argument(metavar="NAME", help="A player's name or id.")],
    amount: Annotated[str, typer.Argument(metavar="AMOUNT", help="In GothiCoin, such as 2.5.")],
    purpose: Annotated[str, typer.Option(help="What it is for. Everyone can read it, for ever.")],
    id: Annotated[str, typer.Option(help="Your own name for this payment. Each is paid once.")],
    data: Data = None,
) -> None:
    """Pay a player from the developers' fund."""
    from gothi_cli.admin.pay import run_pay
    from gothi_cli.configuration import read_settings

    run_pay(name, amount, purpose, id, read_settings(data=data))


@admin.command()
def cancel(
    games: Annotated[list[str], typer.Argument(metavar="GAME...", help="The games' ids.")],
    data: Data = None,
) -> None:
    """End some games as void, or call off their tables. Stakes go back. It cannot be undone."""
    from gothi_cli.admin.pausing import run_cancel
    from gothi_cli.configuration import read_settings

    raise typer.Exit(run_cancel(games, read_settings(data=data)))


@admin.command()
def rebuild(
    service: Annotated[str, typer.Argument(metavar="SERVICE", help="The service's name.")],
    data: Data = None,
) -> None:
    """Have a running service drop its read model and fold the log again."""
    from gothi_cli.admin.rebuild import run_rebuild
    from gothi_cli.configuration import read_settings

    run_rebuild(service, read_settings(data=data))


@admin.command()
def add_shards(
    total: Annotated[int, typer.Argument(metavar="TOTAL", help="How many there are to be in all.")],
    data: Data = None,
) -> None:
    """Add shards while games run. No game moves."""
    from gothi_cli.admin.shards import run_add_shards
    from gothi_cli.configuration import read_settings

    run_add_shards(total, read_settings(data=data))


@admin.command()
def backup(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A path, or - for standard output.")],
    data: Data = None,
) -> None:
    """Write the log and the accounts to one file. Games can go on meanwhile."""
    from gothi_cli.admin.backup import run_backup
    from gothi_cli.configuration import read_settings

    run_backup(file, read_settings(data=data))


@admin.command()
def restore(file: File, data: Data = None) -> None:
    """Read a backup into an empty deployment, on which no service is running."""
    from gothi_cli.admin.restore import run_restore
    from gothi_cli.configuration import read_settings

    run_restore(file, read_settings(data=data))


@admin.command()
def audit(data: Data = None) -> None:
    """Check every coin against the log, and print the supply. Exits 1 on a fault."""
    from gothi_cli.admin.audit import run_audit
    from gothi_cli.configuration import read_settings

    raise typer.Exit(run_audit(read_settings(data=data)))


@admin.command()
def recover(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The player's name, or his id.")],
    data: Data = None,
) -> None:
    """Print a link with which a player who has lost his password takes a new one."""
    from gothi_cli.admin.recover import run_recover
    from gothi_cli.configuration import read_settings

    run_recover(name, read_settings(data=data))
