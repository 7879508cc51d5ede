from typing import Annotated

import typer


def simulate(
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 100,
    policy: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME",
            help="simple, negotiating, module:Class or path/to/file.py:Class. "
            "Each takes one seat, and the last takes the seats that are left.",
            show_default="simple",
        ),
    ] = None,
    rule: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=N", help="A parameter of the ruleset, such as elite_points=2."),
    ] = None,
    seed: Annotated[int, typer.Option(min=0, help="The same seed gives the same games.")] = 0,
    first: Annotated[int, typer.Option(min=1, help="The number of the first game.")] = 1,
    out: Annotated[
        str | None,
        typer.Option(metavar="FILE", help="Export the games: a path, perhaps .gz, or -."),
    ] = None,
    prose: Annotated[
        bool, typer.Option("--prose", help="Write the Reports' words too, which is slower.")
    ] = False,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=512, help="Processes.", show_default="one a core")
    ] = None,
) -> None:
    """Play bot games with no server, sum them up, and export them."""
    from gothi_cli.failure import Failure
    from gothi_cli.lab.batch import Batch, read_ruleset, seat_policies
    from gothi_cli.lab.running import run_simulation

    if max(seed, first, games) >= 10**15:  # JavaScript and jq would round it in the header
        raise Failure("--seed, --first and --games have at most 15 digits.")
    batch = Batch(
        seed=seed,
        first=first,
        games=games,
        ruleset=read_ruleset(rule or ()),
        policies=seat_policies(policy or ["simple"]),
        prose=prose,
    )
    raise typer.Exit(run_simulation(batch, "-" if out == "/dev/stdout" else out, jobs))
