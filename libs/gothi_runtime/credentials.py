"""How a process proves itself to the bus, and whom it believes: the settings, checked."""

import re
import ssl
from pathlib import Path
from typing import NoReturn

import nkeys  # type: ignore[import-untyped]
from faststream.nats.security import NatsCredentials, NatsSecurity, NatsToken, NatsUserPassword

from gothi_events.bus_settings import BusSettings
from gothi_runtime.errors import CannotStart

_CREDS = re.compile(r"BEGIN NATS USER JWT-+\s+(\S+)\s.*BEGIN USER NKEY SEED-+\s+(\S+)", re.DOTALL)


def security_of(settings: BusSettings) -> NatsSecurity:
    """Raises `CannotStart`, which names the setting and quotes nothing from it but a path."""
    user, password = settings.nats_user, settings.nats_password
    ways = {
        "GOTHI_NATS_USER": user,
        "GOTHI_NATS_TOKEN": settings.nats_token,
        "GOTHI_NATS_CREDS": settings.nats_creds,
        "a user or a token in GOTHI_NATS_URL": "@" in (settings.nats_url or ""),
    }
    if len(given := [name for name, value in ways.items() if value]) > 1:
        raise CannotStart(f"Give one way to sign in to NATS, not {' and '.join(given)}.")
    if bool(user) != bool(password):
        raise CannotStart("GOTHI_NATS_USER and GOTHI_NATS_PASSWORD go together.")

    tls = _tls(settings.nats_ca, settings.nats_cert, settings.nats_key)
    if user and password:
        return NatsUserPassword(user, password.get_secret_value(), ssl_context=tls)
    if settings.nats_token:
        return NatsToken(settings.nats_token.get_secret_value(), ssl_context=tls)
    if settings.nats_creds:
        return NatsCredentials.from_raw(_creds(settings.nats_creds), ssl_context=tls)
    return NatsSecurity(ssl_context=tls)


def _tls(ca: Path | None, cert: Path | None, key: Path | None) -> ssl.SSLContext | None:
    if key and not cert:
        raise CannotStart("GOTHI_NATS_KEY needs GOTHI_NATS_CERT.")
    if not ca and not cert:
        return None
    for setting, path in (("CA", ca), ("CERT", cert), ("KEY", key)):
        if path:
            _read(setting, path)  # OpenSSL would not say which file is missing
    try:
        context = ssl.create_default_context(cafile=ca)
    except ssl.SSLError:
        raise CannotStart(f"GOTHI_NATS_CA is {ca}, which holds no PEM certificate.") from None
    if cert:
        try:
            context.load_cert_chain(cert, key, _no_passphrase)
        except ssl.SSLError:
            raise CannotStart(
                "GOTHI_NATS_CERT and GOTHI_NATS_KEY must be a PEM certificate and its own key."
            ) from None
    return context


def _no_passphrase() -> NoReturn:
    """Without this, OpenSSL would ask at the terminal."""
    raise CannotStart("The key of GOTHI_NATS_CERT has a passphrase. Give it without one.")


def _creds(path: Path) -> str:
    """The file, tidied: nats-py loops for ever on one with no JWT, and misreads CRLF."""
    found = _CREDS.search(_read("CREDS", path))
    try:
        nkeys.from_seed(found[2].encode() if found else b"")
    except (nkeys.NkeysError, ValueError):
        found = None
    if not found:
        raise CannotStart(f"GOTHI_NATS_CREDS is {path}, which is not a user's JWT and seed.")
    return f"BEGIN NATS USER JWT\n{found[1]}\nBEGIN USER NKEY SEED\n{found[2]}\n"


def _read(setting: str, path: Path) -> str:
    if "-----" in str(path) or "\n" in str(path):
        raise CannotStart(f"GOTHI_NATS_{setting} must be a file's path, and not what it holds.")
    try:
        return path.read_text(encoding="ascii", errors="replace")
    except OSError as error:
        raise CannotStart(
            f"GOTHI_NATS_{setting} is {path}, which cannot be read: {error.strerror}."
        ) from None
