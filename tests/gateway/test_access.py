"""Every route, tried by everyone on things that are another's. `access.txt` has the answers."""

import re
from pathlib import Path
from secrets import token_hex
from types import SimpleNamespace

import pytest
import pytest_asyncio

from gothi_events import ModeratorAppointed
from tests.gateway.answers import assert_refused, problem
from tests.gateway.bodies import ADDRESS, SOUND_BODIES
from tests.harness.althing import id_of, standing
from tests.harness.coins import fund
from tests.harness.juries import INSULT, on_a_jury
from tests.harness.stack import ALL, PASSWORD, Stack, told
from tests.harness.table import Table, skald
from tests.tournaments.scenes import QUICK, all_enter, tables_of

pytestmark = pytest.mark.asyncio(loop_scope="module")

ROLES = ("stranger", "guest", "player", "suspended", "banned", "juror", "moderator")
NEVER_LONG = {
    "/players": "it finds one name",
    "/rules/skald-orders": "the rules have 17",
    "/forums/boards": "a setting names them",
    "/lobby/queues": "two formats and 24 hours",
    "/seasons": "at most 12 a year",
}
UNDER_A_NEW_NAME = ("POST /players", "POST /players/me/bots", "POST /recovery/mail")
BODIES = {
    "POST /sessions": {"name": "Player", "password": PASSWORD},
    "PUT /forums/threads/{id}/posts/{number}": {"title": None},
    "PATCH /desk/forums/threads/{id}": {"locked": False},
    "POST /desk/players/{id}/penalties": {"kind": "warning", "days": None},
    "POST /tournaments": {"stake": None, "shares": None},
}


def expected():
    """The answer to each role, by route, in the order in which they are tried."""
    answers, table = (), {}
    for line in Path(__file__).with_name("access.txt").read_text().splitlines():
        if line.startswith("="):
            answers = dict(zip(ROLES, line.split()[1:], strict=True))
        elif line and not line.startswith("#"):
            assert line not in table
            table[line] = answers
    return table


async def cast(stack):
    roles = {name: await stack.player(name.title()) for name in ROLES[2:]}
    await (guest := stack.client()).enter_as_guest()
    await standing(stack, roles["moderator"], ModeratorAppointed())
    desk = roles["moderator"].desk
    await desk.impose(await id_of(stack, roles["suspended"]), "suspension", "Abuse", days=1)
    await desk.impose(await id_of(stack, roles["banned"]), "ban", "Abuse")
    return {"stranger": stack.client(), "guest": guest} | roles


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def scene(tmp_path_factory):
    """Aud has one of everything. None of the roles sits in her game, and the juror has her case."""
    async with Stack.open(tmp_path_factory.mktemp("access")) as stack:
        await stack.start(also=ALL)
        roles = await cast(stack)
        case, past = await on_a_jury(stack, roles["juror"])
        aud, gudrid, desk = past["Aud"], past["Gudrid"], roles["moderator"].desk
        table = await Table.open(stack, list(past.seats.values()))
        await table.play({"Aud": skald("contact")})
        await table.say("Aud", "Gudrid", "her chat")
        await table.order("Aud", skald("contact"))

        await fund(stack, aud, 2)
        await aud.coins.send((await gudrid.me()).name, 1, note="her note")
        her = await id_of(stack, aud)
        token, bot = await aud.account.make_token("her token"), await aud.account.make_bot("Golem")
        penalty = await desk.impose(her, "warning", "her warning")
        thread = await aud.forums.open_thread("general", "Hail", "Well met")
        for text in ("her reported post", "her hidden post"):
            await aud.forums.reply(thread.id, text)
        await gudrid.forums.report(thread.id, 2, "the report on her post")
        await roles["moderator"].forums.hide(thread.id, 3)
        cup = await aud.tournaments.create("Cup", open=False)
        waiting = await aud.create_game()
        drawn = await aud.tournaments.create("Begun", **QUICK)
        await all_enter(table.seats, drawn.id)
        await aud.tournaments.start(drawn.id)
        await told(aud, *await tables_of(stack, drawn.id, 1), "phase.started")

        ids = {"games": table.game, "tokens": token.id, "bots": bot.id, "threads": thread.id}
        ids |= {"cases": case, "tournaments": cup.id, "players": her, "moderators": her}
        yield SimpleNamespace(
            stack=stack,
            table=table,
            waiting=waiting.id,
            drawn=drawn.id,
            ids=ids,
            values={"n": 1, "gothi": "Gudrid", "penalty": penalty.id, "board": "general"}
            | {"number": 2, "format": "blitz", "book": "rating", "code": "0" * 32}
            | {"address": ADDRESS},
            query={"between": "Aud,Gudrid", "name": (await aud.me()).name, "q": "post"},
            http={role: stack.http(client.token) for role, client in roles.items()},
            routes=await routes_of(stack),
            secrets={
                "her chat": (),
                "her note": (),
                "her token": (),
                token.token: (),
                cup.invite: (),
                waiting.invite: (),
                table.game: (),
                INSULT: ("juror",),
                "Unprovoked.": ("juror",),
                "her warning": ("moderator",),
                "her hidden post": ("moderator",),
                "the report on her post": ("moderator",),
            },
        )


async def routes_of(stack):
    paths = (await stack.http().get(f"{stack.url}/openapi.json")).json()["paths"]
    return {
        f"{method.upper()} {path.removeprefix('/api/v1')}": operation
        for path, operations in paths.items()
        for method, operation in operations.items()
        if path.startswith("/api/v1")
    }


def query_keys(operation):
    return {it["name"] for it in operation.get("parameters", ()) if it.get("in") == "query"}


async def call(scene, http, route, **query):
    method, template = route.split()
    operation, body = scene.routes[route], None
    path = re.sub(
        r"([\w-]+)/{id}", lambda it: f"{it[1]}/{scene.ids.get(it[1], '0' * 24)}", template
    ).format(**scene.values)
    if route in ("DELETE /games/{id}", "POST /games/{id}/seats", "DELETE /games/{id}/seats/me"):
        path = path.replace(scene.table.game, scene.waiting)
    if "/rounds/" in route:
        path = path.replace(scene.ids["tournaments"], scene.drawn)
    if "requestBody" in operation:
        body = SOUND_BODIES[operation["operationId"]] | BODIES.get(route, {})
        body |= {"game": scene.table.game} if "game" in body else {}
        body |= {"name": token_hex(4)} if route in UNDER_A_NEW_NAME else {}
        body |= (
            {"recipient": scene.query["name"]} if "recipient" in body and "amount" in body else {}
        )
    query |= {key: it for key, it in scene.query.items() if key in query_keys(operation)}
    return await http.request(method, path, params=query, json=body)


async def test_the_table_has_every_route(scene):
    assert expected().keys() == scene.routes.keys()


async def test_every_list_is_paged_and_refuses_a_cursor_that_it_never_gave(scene):
    lists = {
        route: operation
        for route, operation in scene.routes.items()
        if "Page" in str(operation["responses"].get("200"))
    }
    unpaged = {it for it, operation in lists.items() if "after" not in query_keys(operation)}
    assert unpaged == {f"GET {path}" for path in NEVER_LONG}
    for route in lists.keys() - unpaged:
        reader = {"desk": "moderator", "cases": "juror"}.get(route.split("/")[1])
        http = scene.http[reader] if reader else scene.table.http("Aud")
        assert_refused(await call(scene, http, route, after="\u00fe?"), 422, "bad_cursor")


async def test_each_role_gets_its_answer_and_no_secret_and_her_things_stay_hers(scene):
    hers = scene.table.http("Aud")
    paths = ["tokens", "bots", "wallet", "posts", "games"]
    paths = [f"/players/me/{it}" for it in paths] + [f"/games/{scene.table.game}"]
    paths += [f"/games/{scene.waiting}", f"/cases/{scene.ids['cases']}/evidence"]

    async def her_things():
        return [(await hers.get(path)).raise_for_status().json() for path in paths]

    before, answers = await her_things(), {}
    readers = {secret: set() for secret in scene.secrets}
    for route in expected():
        answers[route] = {}
        for role in ROLES:  # the moderator is last, since what he does to her takes effect
            response = await call(scene, scene.http[role], route)
            answers[route][role] = "ok" if response.is_success else problem(response)["code"]
            for secret in scene.secrets:
                if secret in response.text and secret not in str(response.url):
                    readers[secret].add(role)
    assert readers == {secret: set(roles) for secret, roles in scene.secrets.items()}
    assert await her_things() == before
    wrong = [it for it, wanted in expected().items() if answers[it] != wanted]
    assert not wrong, "\n".join(f"{it}: {' '.join(answers[it].values())}" for it in wrong)
