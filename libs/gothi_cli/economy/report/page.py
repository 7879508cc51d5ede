"""The whole page."""

from gothi_cli.analysis.report.figures import percent
from gothi_cli.analysis.report.templating import templates
from gothi_cli.economy.assumptions import GROWS
from gothi_cli.economy.report import farming, fund, holdings, premises, supply
from gothi_cli.economy.report.drawing import dollars, number
from gothi_cli.economy.study import Study
from gothi_cli.words import counted


def render(study: Study) -> str:
    given = study.premises
    flags = {
        "seed": given.seed,
        "days": given.days,
        "players": given.players,
        "gas-price": given.prices.gas,
        "ether-price": given.prices.ether,
        "coin-price": given.prices.coin,
    }
    page = templates(__package__).get_template("economy.html")
    return page.render(
        span=f"{counted(given.days, 'day')} with up to {given.players:,} active players",
        tiles=_tiles(study),
        sections=[it.section(study) for it in (supply, fund, holdings, farming)],
        assumptions=premises.assumptions(study),
        settings=premises.settings_used(given.settings),
        flags=" ".join(f"--{name} {str(it).removesuffix('.0')}" for name, it in flags.items()),
    )


def _tiles(study: Study) -> list[tuple[str, str]]:
    price = fund.break_even(study.histories[GROWS], study.premises.prices)
    tenth = holdings.richest(study, 0.1)
    cheat = farming.best_paid(study, study.yours)
    return [
        (number(supply.final(study).value), "GTH in being at the end"),
        (dollars(price.value) if price else "No price", "for a coin covers the gas"),
        (percent(tenth.value) if tenth else "Nothing", "is held by the richest tenth"),
        (number(farming.earns(study, cheat, study.yours).value), "GTH a day for the top cheat"),
    ]
