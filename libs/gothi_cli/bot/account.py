"""A bot's account on a local server: made at need, and kept for the next run."""

import secrets
from pathlib import Path
from urllib.parse import quote

import httpx
import typer
from pydantic import BaseModel, ValidationError

from gothi_cli.bot.telling import tell
from gothi_cli.failure import Failure
from gothi_cli.output import replacing
from gothi_client import ApiError, AsyncClient, NewPlayer
from gothi_rules.names import fold


class Kept(BaseModel):
    """A bot needs an owner, and whoever signs in as him can manage it."""

    token: str
    owner: str
    password: str


async def local_token(server: str, name: str, retry_seconds: float) -> str:
    file_name = f"{httpx.URL(server).port or 80}-{quote(fold(name), safe='')[:200]}.json"
    path = Path(typer.get_app_dir("gothi"), "bots", file_name)
    if (token := _kept_token(path)) and await _holds(server, token, retry_seconds):
        return token
    owner, password = f"Owner {secrets.token_hex(4)}", secrets.token_urlsafe()
    async with AsyncClient(server, retry_seconds=retry_seconds) as client:
        await client.register(owner, password)
        bot = await _make_bot(client, name)
    _keep(path, Kept(token=bot.token, owner=owner, password=password))
    tell(f"Made the bot account {bot.name}. Its token is kept in {path}.")
    return bot.token


async def _holds(server: str, token: str, retry_seconds: float) -> bool:
    """It does not if the server has been started with another data folder."""
    async with AsyncClient(server, token=token, retry_seconds=retry_seconds) as client:
        try:
            await client.me()
        except ApiError as error:
            if error.code != "bad_token":
                raise
            return False
    return True


async def _make_bot(client: AsyncClient, name: str) -> NewPlayer:
    try:
        return await client.account.make_bot(name)
    except ApiError as error:
        if error.code != "name_taken":
            raise
        return await client.account.make_bot(f"{name[:59]} {secrets.token_hex(2)}")


def _kept_token(path: Path) -> str | None:
    try:
        return Kept.model_validate_json(path.read_text(encoding="utf-8-sig")).token
    except FileNotFoundError:
        return None
    except (OSError, UnicodeError, ValidationError):
        raise Failure(f"{path} cannot be read. Delete it to get a new account.") from None


def _keep(path: Path, kept: Kept) -> None:
    """The account that it replaces may be that of another data folder, and so is set aside."""
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with replacing(path, precious=True) as file:
            file.write(kept.model_dump_json(indent=2).encode())
            file.flush()
            if path.exists():
                path.replace(path.with_suffix(f".{secrets.token_hex(4)}.old"))
    except OSError as error:
        raise Failure(f"The bot's token cannot be kept in {path}: {error.strerror}.") from None
