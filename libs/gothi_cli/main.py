"""The command line. Each command imports what it needs when it runs, so that all start quickly."""

import gc
import sys
from typing import Annotated

import typer

from gothi_cli.admin.commands import admin
from gothi_cli.analysis.command import analyze
from gothi_cli.arguments import Data, File, Host, Port
from gothi_cli.bot.command import bot
from gothi_cli.chain.command import chain
from gothi_cli.economy.command import economy
from gothi_cli.export.command import export
from gothi_cli.lab.command import simulate
from gothi_cli.replay.command import replay

app = typer.Typer(
    help="Gothi: a seven-player game of alliance and betrayal in saga Iceland.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.add_typer(admin, name="admin")
app.add_typer(chain, name="chain")


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"gothi {version('gothi')}")
        raise typer.Exit


@app.callback()
def _options(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", help="Print the version.", callback=_show_version)
    ] = False,
) -> None:
    if context.invoked_subcommand in ("up", "serve", "demo", "admin"):
        from gothi_cli.light_imports import import_lightly

        import_lightly()


@app.command()
def up(port: Port = None, host: Host = None, data: Data = None) -> None:
    """Run the whole system on this machine, with a nats-server of its own."""
    from gothi_cli.configuration import read_settings
    from gothi_cli.running import run_up

    run_up(read_settings(port=port, host=host, data=data))


@app.command()
def serve(
    names: Annotated[list[str], typer.Argument(metavar="NAME...", help="The services to run.")],
    port: Port = None,
    host: Host = None,
) -> None:
    """Run some services against GOTHI_NATS_URL and GOTHI_DATABASE_URL.

    They are althing, bots, clock, comms, forums, gateway, juries, ledger, notifications, orders,
    reconciler, records, reporter, skald-intel and tournaments; and with a chain, bridge. Without
    the gateway, --port serves only /healthz, /readyz and /metrics.
    """
    from gothi_cli.configuration import read_settings
    from gothi_cli.running import run_serve

    run_serve(names, read_settings(port=port, host=host), probes=port is not None)


@app.command()
def demo() -> None:
    """Watch seven bots play a whole game on a throw-away server."""
    from gothi_cli.configuration import read_settings
    from gothi_cli.demo import run_demo

    run_demo(read_settings())


@app.command()
def resolve(file: File) -> None:
    """Reconcile positions with no server: JSON in, one outcome a line out."""
    from gothi_cli.resolve import resolve_file

    raise typer.Exit(resolve_file(file))


@app.command()
def verify(file: File) -> None:
    """Replay a game's log or a whole export offline, and name the first place that differs."""
    from gothi_cli.logs.verify import verify_file

    raise typer.Exit(verify_file(file))


app.command()(bot)
app.command()(export)
app.command()(simulate)
app.command()(analyze)
app.command()(replay)
app.command()(economy)


def main() -> None:
    from gothi_cli.failure import Failure

    gc.set_threshold(100_000)  # what is imported is no garbage
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    try:
        sys.exit(app(standalone_mode=False))
    except typer.TyperException as misuse:
        if cause := misuse.format_message():  # with no arguments, the help is already out
            Failure(f"{cause.rstrip('.')}. See --help.").say()
        sys.exit(misuse.exit_code)
    except Failure as failure:
        failure.say()
        sys.exit(1)
    finally:
        gc.freeze()  # or Python would look through it all once more as it ends
