from typing import Annotated

import typer


def _price(value: float) -> float:
    if not 1e-9 <= value <= 1e9:  # a range of typer's would let nan through
        raise typer.BadParameter(f"{value:g} is not from 0.000000001 to 1000000000")
    return value


def economy(
    out: Annotated[
        str, typer.Option(metavar="FILE", help="The page to write, or - for standard output.")
    ] = "economy.html",
    seed: Annotated[int, typer.Option(min=0, help="The same seed gives the same page.")] = 0,
    days: Annotated[int, typer.Option(min=2, max=3650, help="How many days to simulate.")] = 90,
    players: Annotated[
        int, typer.Option(min=7, max=100_000, help="Active players at the peak of adoption.")
    ] = 200,
    gas_price: Annotated[
        float, typer.Option(metavar="GWEI", callback=_price, help="The assumed price of gas.")
    ] = 1,
    ether_price: Annotated[
        float, typer.Option(metavar="DOLLARS", callback=_price, help="The assumed price of ether.")
    ] = 3000,
    coin_price: Annotated[
        float, typer.Option(metavar="DOLLARS", callback=_price, help="The assumed price of a GTH.")
    ] = 0.02,
) -> None:
    """Simulate the coin under your GOTHI_* settings: supply, the fund, holdings and farming."""
    from gothi_cli.configuration import read_settings
    from gothi_cli.optional import needing

    settings = read_settings()
    with needing("analysis"):
        from gothi_cli.economy.assumptions import Premises, Prices
        from gothi_cli.economy.writing import write_page

    prices = Prices(gas=gas_price, ether=ether_price, coin=coin_price)
    write_page(
        Premises(seed, days, players, prices, settings), "-" if out == "/dev/stdout" else out
    )
