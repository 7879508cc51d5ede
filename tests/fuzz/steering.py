"""Schemathesis's hooks. They mix the scene's real things into its requests, and keep a tally.

An operation's first request is wholly sound. Of the rest, most have real ids and a rightful
caller, so that what was generated gets as far as a service.
"""

import json
import os
import re
from collections import Counter
from pathlib import Path
from random import Random

import requests
import schemathesis
from schemathesis.core.parameters import ParameterLocation

from gothi_gateway.reference.documents import document
from gothi_rules.names import CLASSIC_NAMES

FOLDER = Path(os.environ["FUZZ_FOLDER"])
SCENE = json.loads((FOLDER / "scene.json").read_text())
ONLOOKERS = ("stranger", "guest", "player", "suspended", "banned")
NAMING = ("gothi", "longhouse", "company", "leader", "recipient", "sender", "between", "supporters")
BY_NAME = ("kinsmen", "gifts", "pledges", "allocation")
REFUSALS = {
    (row["status"], code)
    for row in document("openapi.json")["components"]["schemas"]["Problem"]["x-refusals"]
    for code in row["codes"]
}

_asked = Counter()
_tally = (FOLDER / "tally").open("a", buffering=1)


@schemathesis.hook
def before_call(context, case, kwargs):
    operation = case.operation.definition.raw
    name = operation["operationId"]
    aim, first = SCENE["aims"].get(name, {}), not _asked[name]
    _asked[name] += 1
    chance = Random(f"{SCENE['seed']} {name} {_asked[name]}")

    def steered(location, share):
        return first or (not case.meta.is_negative_at(location) and chance.random() < share)

    if steered(ParameterLocation.PATH, 0.9):
        case.path_parameters = _real_path(case, aim, None if first else chance)
    if "/desk/" in case.path and case.method != "GET":
        assert (case.path_parameters or {}).get("id") not in SCENE["players"]
    if steered(ParameterLocation.QUERY, 0.5):
        case.query = _real_query(operation, aim, {} if first else case.query)
    if "requestBody" in operation and steered(ParameterLocation.BODY, 0.7):
        sound = SCENE["bodies"][name] | aim.get("body", {})
        case.body = sound if first else _mixed(sound, case.body, chance)
        case.media_type = "application/json"
    if first:
        case.headers.clear()
    elif "Idempotency-Key" in case.headers and steered(ParameterLocation.HEADER, 0.8):
        case.headers["Idempotency-Key"] = str(_asked.total())  # or most would be refused as reused
    forms = operation["responses"].get("200", {}).get("content", ())
    if len(forms) > 1 and not first:
        case.headers["Accept"] = chance.choice(list(forms))
    if case.headers.get("Accept") == "text/event-stream":
        case.path_parameters = {"id": SCENE["finished"]}  # the only stream that ends

    role = aim.get("by") or ("moderator" if "/desk/" in case.path else "Aud")
    if role in SCENE["tokens"] and not first and chance.random() < 0.1:
        role = chance.choice(ONLOOKERS)
    kwargs["auth"] = _bearing(_token_of(role))


def _real_path(case, aim, chance):
    values = {}
    for before, name in re.findall(r"([\w-]+|})/{(\w+)(?=})", case.path):
        key = before if name == "id" else name
        values[name] = aim.get("parameters", {}).get(name) or SCENE["usual"][key]
        # A reader is also sent to things in other states. A command would use them up.
        if chance and case.method == "GET" and key in SCENE["others"] and chance.random() < 0.5:
            values[name] = chance.choice(SCENE["others"][key])
    return values


def _real_query(operation, aim, generated):
    """What must be there is real. A made-up cursor would only ever be refused, so it goes."""
    known = SCENE["usual"] | aim.get("parameters", {})
    parameters = operation.get("parameters", ())
    needed = [it["name"] for it in parameters if it.get("in") == "query" and it["required"]]
    kept = {key: it for key, it in (generated or {}).items() if key != "after"}
    return kept | {key: known[key] for key in needed}


def _mixed(sound, generated, chance):
    """A sound body with one generated value, or a generated one with real names in it."""
    if not isinstance(generated, dict) or not generated:
        return generated
    if chance.random() < 0.7:
        key = chance.choice(sorted(generated))
        return sound | _named({key: generated[key]}, chance)
    return _named(generated, chance)


def _named(value, chance, key=None):
    if isinstance(value, dict) and key in BY_NAME:
        names = ["Aud", *chance.sample(CLASSIC_NAMES, 2)]
        return {name: _named(it, chance) for name, it in zip(names, value.values(), strict=False)}
    if isinstance(value, dict):
        return {inner: _named(it, chance, inner) for inner, it in value.items()}
    if isinstance(value, list):
        return [_named(it, chance, key) for it in value]
    is_name = isinstance(value, str) and key in NAMING
    return chance.choice(CLASSIC_NAMES) if is_name and chance.random() < 0.9 else value


def _token_of(role):
    if role in SCENE["tokens"]:
        return SCENE["tokens"][role]
    body = {"name": f"Newcomer {_asked.total()}", "password": SCENE["password"]}
    path, body = {"newcomer": ("players", body), "new guest": ("guests", None)}[role]
    return requests.post(f"{SCENE['url']}/api/v1/{path}", json=body, timeout=60).json()["token"]


def _bearing(token):
    def sign(request):
        request.headers.pop("Authorization", None)
        request.headers.update({"Authorization": f"Bearer {token}"} if token else {})
        return request

    return sign


@schemathesis.hook
def after_call(context, case, response):
    code = response.json()["code"] if _is_problem(response) else "-"
    print(case.operation.definition.raw["operationId"], response.status_code, code, file=_tally)


def _is_problem(response):
    return response.headers.get("content-type") == ["application/problem+json"]


@schemathesis.check
def documented_refusal(context, response, case):
    """`4XX` allows any status, so a refusal must also be one of those that the document lists."""
    if _is_problem(response):
        found = response.status_code, response.json()["code"]
        assert response.json()["status"] == response.status_code
        assert found in REFUSALS, f"the docs list no {found}"
