"""The committed OpenAPI and AsyncAPI documents. `make lint` checks their TypeScript and form."""

import json
import re
from copy import deepcopy

import jsonschema
import pytest

from gothi_events.envelope import FACTS
from gothi_events.feed import FEED_TYPES
from gothi_gateway.reference import pages
from gothi_gateway.reference.documents import FOLDER, MEDIA_TYPES, document
from tests.docs.pages import PAGES, ROOT, blocks
from tests.gateway.test_access import expected
from tools.documents.__main__ import MEND, as_text, descriptions, lost_ids
from tools.documents.examples import EXAMPLES

NAMES = ("openapi.json", "asyncapi.json")


def operations():
    return {
        f"{method.upper()} {path.removeprefix('/api/v1')}": operation
        for path, methods in document("openapi.json")["paths"].items()
        for method, operation in methods.items()
    }


def test_the_documents_say_what_the_code_does():
    found = descriptions()
    stale = [it for it in NAMES if (FOLDER / it).read_text("utf-8") != as_text(found[it]) + "\n"]
    assert not stale, f"Out of date: {', '.join(stale)}. {MEND}"


@pytest.mark.parametrize("name", NAMES)
def test_every_reference_leads_somewhere_in_its_own_document(name):
    pointers = set(re.findall(r'"\$ref": "([^"]*)"', json.dumps(document(name))))
    assert len(pointers) > 100
    for pointer in pointers:
        place = {"#": document(name)}
        for step in pointer.split("/"):
            place = place[step]


def test_every_operation_is_described_and_every_answer_typed():
    assert len({it["operationId"] for it in operations().values()}) == len(operations())
    for route, operation in operations().items():
        assert operation["description"], f"{route} needs a docstring"
        assert operation["summary"] and len(operation["tags"]) == 1, route
        responses = dict(operation["responses"])
        assert responses.pop("4XX") == {"$ref": "#/components/responses/Refused"}
        assert responses.pop("5XX") == {"$ref": "#/components/responses/Failed"}
        for status, response in responses.items():
            if status not in ("202", "204"):
                assert all(it.get("schema") for it in response["content"].values()), route
    for name, schema in document("openapi.json")["components"]["schemas"].items():
        assert schema.get("type") != "object" or "properties" in schema, name
        for field, kind in schema.get("properties", {}).items():
            assert kind.keys() & {"type", "$ref", "anyOf", "oneOf"}, (name, field)


def test_every_example_is_a_sound_body():
    components = document("openapi.json")["components"]
    bodies = [it["requestBody"]["content"] for it in operations().values() if "requestBody" in it]
    shown = [body for it in bodies if "example" in (body := it["application/json"])]
    assert len(shown) == len(EXAMPLES)
    for body in shown:
        jsonschema.validate(body["example"], body["schema"] | {"components": components})


def test_a_token_is_said_to_be_needed_where_a_stranger_is_refused():
    needing = {
        route for route, it in operations().items() if it["security"] and {} not in it["security"]
    }
    assert needing == {
        route for route, it in expected().items() if it["stranger"] == "not_signed_in"
    }


def test_an_operation_cannot_get_another_id():
    old = document("openapi.json")
    new = deepcopy(old)
    new["paths"]["/api/v1/more"] = {"get": {"operationId": "get_more"}}
    assert lost_ids(old, new) == []
    new["paths"]["/api/v1/guests"]["post"]["operationId"] = "enter"
    assert lost_ids(old, new) == ["POST /api/v1/guests was admit_guest"]


def test_every_item_and_event_is_on_the_channel_that_the_docs_name():
    found = document("asyncapi.json")
    sent = {
        (channel["address"], found["components"]["messages"][name]["name"])
        for channel in found["channels"].values()
        for name in channel["messages"]
    }
    streams = {"shard": ["game.{shard}"], "Althing": ["althing"], "ledger": ["ledger"]}
    streams["any"] = [it for (it,) in streams.values()]
    rows = re.findall(rf"^\| ({'|'.join(streams)}) \|.*?\|(.*?)\|", PAGES["docs/events.md"], re.M)
    listed = {
        (f"gothi.{stream}.{{key}}.{FACTS[f'gothi.{kind}.v1'].TOPIC}", f"gothi.{kind}.v1")
        for family, kinds in rows
        for stream in streams[family]
        for kind in re.findall(r"`(\w+\.\w+)`", kinds)
    }
    feed = {("/api/v1/games/{id}/events", kind) for kind in (*FEED_TYPES, "any other")}
    assert sent == listed | feed


def test_tsc_checks_the_example_in_the_docs():
    (example,) = blocks("docs/frontends.md", "ts")
    checked = (ROOT / "tools/documents/usage.ts").read_text("utf-8")
    assert example in re.sub(r'"[./\w]+/gothi"', '"./gothi"', checked)


def test_the_pages_have_all_of_both_documents_and_every_link_leads_somewhere():
    found = {f"/docs/{name}": pages.page(name) for name in pages.parts()}
    found["/docs"] = pages.page(None)
    ids = {address: set(re.findall(r' id="(.*?)"', it)) for address, it in found.items()}
    for address, text in found.items():
        for target, anchor in set(re.findall(r'<a [^>]*href="([^"#]*)#?(.*?)"', text)):
            assert (target or address) in found or target[1:] in MEDIA_TYPES
            assert not anchor or anchor in ids[target or address], (address, anchor)
    for it in operations().values():
        assert it["operationId"] in ids[f"/docs/{it['tags'][0]}"]
    whole = "".join(found.values())
    assert [it for it in (*FACTS, *FEED_TYPES) if f"<code>{it}</code>" not in whole] == []


def test_every_refusal_is_described_under_its_status():
    rows = document("openapi.json")["components"]["schemas"]["Problem"]["x-refusals"]
    files = [*ROOT.glob("libs/**/*.py"), *ROOT.glob("services/**/*.py")]
    source = "".join(path.read_text("utf-8") for path in files)
    raised = set(re.findall(r'\(\s*([45]\d\d),\s*"(\w+)"', source))
    assert len(raised) > 40
    assert raised <= {(str(row["status"]), code) for row in rows for code in row["codes"]}
