"""A real OpenID provider on loopback, which also insists on PKCE and can be made to go wrong."""

import json
import re
import threading
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import contextmanager
from hashlib import sha256
from operator import attrgetter
from urllib.parse import parse_qsl, urlsplit

import flask
import httpx
import oidc_provider_mock
from authlib.oauth2 import OAuth2Request
from werkzeug.serving import make_server


def _suit_to_authlib():
    """The provider uses names that Authlib has dropped, and more in its release for Python 3.11."""
    for name in ("redirect_uri", "data"):
        if not hasattr(OAuth2Request, name):
            setattr(OAuth2Request, name, property(attrgetter(f"payload.{name}")))
    grant = oidc_provider_mock._app.OpenIDCode
    if "get_client_claims" not in vars(grant):
        grant.resolve_client_private_key = lambda self, _: self.get_jwt_config(None)["key"]
        grant.get_client_claims = lambda self, _: {"iss": self.get_jwt_config(None)["iss"]}


class Issuer:
    def __init__(self):
        self.url = None
        self.forge = None  # makes another ID token of the true one's claims
        self.answers = {}  # by path, in place of the provider's own
        self.token_requests = []
        self._challenges = {}

    @classmethod
    @contextmanager
    def running(cls):
        _suit_to_authlib()
        issuer, app = cls(), oidc_provider_mock.app(require_nonce=True)
        app.before_request(issuer._before)
        app.after_request(issuer._after)
        app.add_url_rule("/favicon.ico", "icon", lambda: ("", 204))
        server = make_server("127.0.0.1", 0, app, threaded=True)
        issuer.url = f"http://localhost:{server.server_port}"
        thread = threading.Thread(target=server.serve_forever, args=(0.02,))
        thread.start()
        try:
            yield issuer
        finally:
            server.shutdown()
            thread.join()

    @property
    def settings(self):
        return {"oidc_issuer": self.url, "oidc_client_secret": "the client's secret"}

    def _before(self):
        request = flask.request
        if request.path == "/oauth2/token" and request.path not in self.answers:
            self.token_requests.append((request.form.to_dict(), request.authorization))
            proof = sha256(request.form.get("code_verifier", "").encode()).digest()
            challenge = "S256", urlsafe_b64encode(proof).decode().rstrip("=")
            if self._challenges.get(request.form["code"]) != challenge:
                return {"error": "invalid_grant"}, 400
        return self.answers.get(request.path)

    def _after(self, response):
        asked = flask.request.args
        if code := query_of(response.location or "").get("code"):
            challenge = asked.get("code_challenge_method"), asked.get("code_challenge")
            self._challenges[code] = challenge
        if self.forge and "id_token" in (body := response.get_json(silent=True) or {}):
            claims = json.loads(urlsafe_b64decode(body["id_token"].split(".")[1] + "=="))
            response.set_data(json.dumps(body | {"id_token": self.forge(claims)}))
        if response.mimetype == "text/html":  # its pages would fetch a stylesheet from the internet
            response.set_data(re.sub(rb"<link\b[^>]*>", b"", response.get_data()))
        return response

    async def sign_in(self, url, subject):
        """Do at the issuer what a person would, and return what he comes back with."""
        async with httpx.AsyncClient(verify=False) as browser:
            answer = await browser.post(url, data={"sub": subject})
        back = query_of(answer.headers["location"])
        return {"state": back["state"], "code": back["code"]}

    async def visit(self, client, subject):
        return await self.sign_in(await client.account.begin_verification(), subject)

    async def verify(self, client, subject):
        await client.account.finish_verification(**await self.visit(client, subject))


def query_of(url):
    return dict(parse_qsl(urlsplit(url).query))
