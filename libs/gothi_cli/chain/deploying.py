"""`gothi chain deploy`."""

import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from eth_account.signers.local import LocalAccount

from gothi_chain import keys
from gothi_chain.contract import GAME, Coin, deploy
from gothi_chain.transactions import Signer
from gothi_cli.bot.telling import tell, warn
from gothi_cli.chain.given import given_address, given_key, given_node
from gothi_cli.chain.wording import duration
from gothi_cli.configuration import read_settings
from gothi_cli.failure import Failure
from gothi_cli.words import counted
from gothi_events.chain.values import CUSTODY
from gothi_events.setting_types import DAY
from gothi_events.settings import Settings
from gothi_rules.values import from_millionths


class Windows(NamedTuple):
    challenge_seconds: int
    answer_seconds: int
    silence_seconds: int


def run_deploy(
    games_per_day: int,
    custodian: str | None,
    windows: Windows,
    node: str | None,
    key_file: Path | None,
) -> None:
    if (custodian := given_address(custodian, "--custodian")) == CUSTODY:
        raise Failure("--custodian cannot be the zero address: nobody could get its coins.")
    _check(windows)
    settings = read_settings(chain_url=node)
    client = given_node(settings)
    operator = Signer(client, _operators_key(key_file, settings))
    coin = deploy(
        client, operator, games_per_day=games_per_day, custodian=custodian, **windows._asdict()
    )
    tell(f"GothiCoin is deployed on chain {coin.domain.chain_id}. These terms are for ever:")
    for line in terms_of(coin):
        tell(f"  {line}")
    tell("Start the server with these settings:")
    tell("  GOTHI_CHAIN_URL=<the node's URL>")  # which may hold a provider's key
    tell(f"  GOTHI_CHAIN_CONTRACT={coin.address}")
    file = key_file.expanduser() if key_file else settings.chain_key_file
    place = shlex.quote(str(file.absolute())) if file else "<a file with the operator's key>"
    tell(f"  GOTHI_CHAIN_KEY_FILE={place}")
    if windows.challenge_seconds < DAY:
        tell("For a trial, or it will wait days to post and to vest, add:")
        tell(f"  GOTHI_CHAIN_CHECKPOINT_SECONDS={windows.challenge_seconds}")
        tell("  GOTHI_DISPUTE_WINDOW_SECONDS=0")


def terms_of(coin: Coin) -> Iterator[str]:
    it = coin.terms
    yield f"operator   {it.operator}"
    yield f"custodian  {it.custodian}"
    most = f"{from_millionths(GAME * it.games_per_day):,.0f} GTH"
    yield f"cap        {counted(it.games_per_day, 'game')} a day, which mint {most}"
    yield f"challenge  {duration(it.challenge_seconds)} to challenge a checkpoint"
    yield f"answer     {duration(it.answer_seconds)} more to answer"
    yield f"silence    {duration(it.silence_seconds)} with no final checkpoint allow a freeze"


def _check(windows: Windows) -> None:
    challenge, answer, silence = windows
    if silence <= challenge + answer:
        raise Failure(
            f"--silence-seconds must be more than the other two together, {challenge + answer}, "
            "or the chain could be frozen while a checkpoint is still on time."
        )
    for flag, seconds in (("--challenge-seconds", challenge), ("--answer-seconds", answer)):
        if seconds < DAY:
            warn(
                f"{flag} is {duration(seconds)}, which will do for a trial alone. On a real chain, "
                "finality or an outage can take longer. Give it a day or more there."
            )


def _operators_key(file: Path | None, settings: Settings) -> LocalAccount:
    if not file and settings.chain_key and settings.chain_key_file:
        raise Failure("Set only one of GOTHI_CHAIN_KEY_FILE and GOTHI_CHAIN_KEY.")
    if not file and settings.chain_key_file:
        return keys.account_in(settings.chain_key_file, "GOTHI_CHAIN_KEY_FILE")
    if not file and settings.chain_key:
        return keys.account_of(settings.chain_key.get_secret_value(), "GOTHI_CHAIN_KEY")
    return given_key(file, "the operator's key")
