"""What the page rests on: the real code, the settings, and every assumption."""

from gothi_cli.economy import assumptions as assumed
from gothi_cli.economy.cheats import SETTING_OF
from gothi_cli.economy.pool import Kind
from gothi_cli.economy.report.drawing import dollars, number
from gothi_cli.economy.study import Study
from gothi_cli.words import counted
from gothi_events.setting_types import DAY
from gothi_events.settings import Settings
from gothi_events.terms import HOUR

_SETTINGS = (
    *SETTING_OF.values(),
    "queue_batch_seconds",
    "queue_memory_seconds",
    "dispute_window_seconds",
    "case_bond",
    "jury_fee",
    "jury_size",
    "appeal_jury_size",
    "max_jury_pool",
    "elite_points",
    "turn_limit",
)


def settings_used(settings: Settings) -> dict[str, str]:
    values = dict(settings, minting_needs_verification=settings.mints_only_for_the_verified)
    return {f"GOTHI_{it.upper()}": str(values[it]).lower().removesuffix(".0") for it in _SETTINGS}


def assumptions(study: Study) -> dict[str, str]:
    premises, prices = study.premises, study.premises.prices
    games = sum(len(it) for pool in study.pools for it in pool.values())
    honest = sum(len(pool[Kind(0)]) for pool in study.pools)
    return {
        "The real code": (
            "The Althing's code admits players and draws the tables, the rules decide the games, "
            "the juries' code draws jurors and sets their fees, and the ledger's code mints and "
            "pays. Every entry passed the checks of the ledger's audit. The clock and the bus are "
            "the simulation's own."
        ),
        "Games": (
            f"{games:,} games were played, {honest:,} of them among seven negotiating bots and the "
            "rest with colluders. A table is dealt one of its kind, with its seats shuffled, and "
            "each run has games of its own. A game is paid as it starts. All honest players are "
            "equally good, and nobody stakes, sends or trades coins."
        ),
        "Players": (
            f"An active player joins one queue {assumed.JOINS_A_DAY:g} times a day on average, at "
            f"any hour; the rate is lognormal among players, with \N{GREEK SMALL LETTER SIGMA} = "
            f"{assumed.SPREAD_OF_APPETITE:g}. He waits {assumed.PATIENCE_SECONDS / HOUR:g} hours "
            "at most, and answers a roll call at once. He stays for "
            f"{assumed.DAYS_A_PLAYER_STAYS} days on average, and keeps his coins. "
            f"{assumed.VERIFIED:.0%} are verified. No price draws anyone in or drives him off."
        ),
        "Cases": (
            f"{assumed.CASES_A_GAME:.0%} of games bring a case, which is heard at once by verified "
            f"players. {assumed.GUILTY:.0%} of the accused are guilty, a juror is right "
            f"{assumed.JUROR_IS_RIGHT:.0%} of the time, and {assumed.APPEALED:.0%} of losers "
            "appeal. The penalty is always a forfeit."
        ),
        "Gas": (
            f"A checkpoint every {assumed.CHECKPOINT_DAYS} days takes {assumed.CHECKPOINT_GAS:,} "
            f"gas. {assumed.CHALLENGED:.0%} are challenged, and an answer takes "
            f"{assumed.ANSWER_GAS:,}. Players pay for their own claims and deposits. Deploying "
            "the contracts is left out, and so is the wait until the fund's coins count on chain."
        ),
        "Prices": (
            f"Gas is at {number(prices.gas)} gwei, ether at {dollars(prices.ether)} and a coin at "
            f"{dollars(prices.coin)}, however many are sold. Nobody knows these: go by the "
            "break-even."
        ),
        "Cheats": (
            f"Each is tried apart for {counted(premises.trial_days, 'day')}, and each length of "
            f"batch for {premises.mixing_days}. He joins "
            f"{DAY / assumed.CHEATS_JOIN_EVERY_SECONDS:g} times a day, at even steps, and never "
            "gives up; with no daily cap he could join far more often. The public queue has "
            f"{premises.players:,} players. "
            "Colluders know one another's saga names, a person can verify one account, and nobody "
            "is caught. No cheat is in the first three sections."
        ),
        "Intervals": (
            f"A figure is the mean of {counted(premises.runs, 'run')}. Brackets, bands and thin "
            "lines are Student's 95% intervals over the runs, or over the games for what "
            "collusion wins. There is none where all agree. They show the noise of the "
            "simulation, and not how wrong its assumptions are."
        ),
    }
