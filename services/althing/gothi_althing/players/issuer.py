"""Our side of OpenID Connect's code flow, with PKCE. Its libraries are slow to import.

The issuer's endpoints and keys are fetched at each use, which is rare. So a change of either needs
no restart, and a key that was withdrawn is never believed.
"""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any, TypeVar

import httpx
from authlib.oauth2 import ClientAuth
from authlib.oauth2.rfc6749.parameters import prepare_grant_uri, prepare_token_request
from authlib.oauth2.rfc7636 import create_s256_code_challenge
from authlib.oidc.core import CodeIDToken
from joserfc import jwt
from joserfc.errors import ClaimError, JoseError
from joserfc.jwk import KeySet
from joserfc.jws import JWSRegistry
from pydantic import BaseModel, ValidationError

from gothi_althing.players.account import Visit
from gothi_events.accounts.settings import safe_url
from gothi_events.rpc import Refused
from gothi_events.settings import Settings
from gothi_runtime.telemetry import logger

Model = TypeVar("Model", bound=BaseModel)

_PATIENCE_SECONDS = 8  # less than a gateway waits for us
_SKEW_SECONDS = 60
_BY_PUBLIC_KEY = [
    *(family + bits for family in ("RS", "PS", "ES") for bits in ("256", "384", "512")),
    *("EdDSA", "Ed25519"),
]
_tls = httpx.create_ssl_context()


class _Discovery(BaseModel):
    issuer: str
    authorization_endpoint: str
    token_endpoint: str
    jwks_uri: str
    token_endpoint_auth_methods_supported: list[str] = ["client_secret_basic"]


class _Grant(BaseModel):
    id_token: str | None = None
    access_token: str | None = None
    error: str | None = None


class _Keys(BaseModel):
    keys: list[dict[str, Any]]


async def way_there(settings: Settings, visit: Visit) -> str:
    async with _calling(settings) as (_, found):
        return prepare_grant_uri(
            found.authorization_endpoint,
            settings.oidc_client_id,
            "code",
            visit.redirect_uri,
            "openid",
            visit.state,
            nonce=visit.nonce,
            code_challenge=create_s256_code_challenge(visit.verifier),
            code_challenge_method="S256",
            prompt="login",  # or on a shared computer he would use up another's identity
        )


async def subject_of(settings: Settings, visit: Visit, code: str) -> str:
    """Who came back with this code."""
    async with _calling(settings) as (http, found):
        form = prepare_token_request(
            "authorization_code", "", visit.redirect_uri, code=code, code_verifier=visit.verifier
        )
        url, headers, form = _client(settings, found).prepare(
            "POST",
            found.token_endpoint,
            {"Content-Type": "application/x-www-form-urlencoded"},
            form,
        )
        answer = await http.post(url, content=form, headers=headers)
        grant = _read(_Grant, answer, "token endpoint", (200, 400, 401, 403))
        if grant.error or not grant.id_token:
            plain = re.fullmatch("[a-z_]{1,40}", grant.error or "")
            raise _refused(f"it gave no ID token ({plain[0] if plain else 'no reason'})")
        keys: Any = _read(_Keys, await http.get(found.jwks_uri), "list of keys").model_dump()
    try:
        registry = JWSRegistry(algorithms=_BY_PUBLIC_KEY, strict_check_header=False)
        token = jwt.decode(grant.id_token, KeySet.import_key_set(keys), registry=registry)
        claims = CodeIDToken(
            token.claims,
            token.header,
            {"iss": {"essential": True, "value": found.issuer}, "sub": {"essential": True}},
            {
                "client_id": settings.oidc_client_id,
                "nonce": visit.nonce,
                "access_token": grant.access_token,
            },
        )
        claims.validate(leeway=_SKEW_SECONDS)
    except ClaimError as error:
        raise _refused(f"its ID token fails the check of `{error.claim}`") from None
    except (JoseError, ValueError, TypeError, LookupError):
        raise _refused("its ID token is not signed with one of its keys") from None
    return str(claims["sub"])


def _client(settings: Settings, found: _Discovery) -> ClientAuth:
    if not settings.oidc_client_secret:
        return ClientAuth(settings.oidc_client_id, None, "none")
    basic = "client_secret_basic" in found.token_endpoint_auth_methods_supported
    method = "client_secret_basic" if basic else "client_secret_post"
    return ClientAuth(
        settings.oidc_client_id, settings.oidc_client_secret.get_secret_value(), method
    )


@asynccontextmanager
async def _calling(settings: Settings) -> AsyncIterator[tuple[httpx.AsyncClient, _Discovery]]:
    issuer = settings.oidc_issuer or ""
    try:
        async with (
            asyncio.timeout(_PATIENCE_SECONDS),
            httpx.AsyncClient(
                verify=_tls, timeout=None, headers={"Accept": "application/json"}
            ) as http,
        ):
            answer = await http.get(f"{issuer.rstrip('/')}/.well-known/openid-configuration")
            yield http, _checked(_read(_Discovery, answer, "discovery document"), issuer)
    except (httpx.HTTPError, httpx.InvalidURL, TimeoutError) as error:
        raise _failed(f"it cannot be reached ({type(error).__name__})") from None


def _checked(found: _Discovery, issuer: str) -> _Discovery:
    if found.issuer != issuer:
        raise _failed(f"it calls itself {found.issuer[:200]!r}, and GOTHI_OIDC_ISSUER does not")
    for url in (found.authorization_endpoint, found.token_endpoint, found.jwks_uri):
        try:
            safe = url.startswith("https://") or (issuer.startswith("http://") and safe_url(url))
        except ValueError:
            safe = False
        if not safe:
            raise _failed("it names an endpoint without TLS")
    return found


def _read(
    kind: type[Model], answer: httpx.Response, what: str, statuses: tuple[int, ...] = (200,)
) -> Model:
    if answer.status_code not in statuses:
        raise _failed(f"its {what} gave status {answer.status_code}")
    try:
        return kind.model_validate_json(answer.content)
    except ValidationError:
        raise _failed(f"its {what} gave no answer of OpenID Connect's") from None


def _failed(cause: str) -> Refused:
    """No 502 or 503, which clients send again and again."""
    logger.warning("issuer.failed", cause=cause)
    detail = f"The identity issuer failed: {cause}. Try later, or tell the operator."
    return Refused(424, "issuer_failed", detail)


def _refused(cause: str) -> Refused:
    logger.warning("issuer.refused", cause=cause)
    detail = f"The identity issuer did not vouch for you: {cause}. Start again."
    return Refused(403, "not_vouched_for", detail)
