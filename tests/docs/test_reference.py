"""The docs' tables say what the code does, and all of it."""

import re
from os.path import normpath
from pathlib import Path

import pytest

import gothi_bots
import gothi_rules
from gothi_events.envelope import FACTS
from gothi_events.feed import FEED_TYPES
from gothi_events.settings import Settings
from gothi_gateway.http.app import make_app
from gothi_gateway.http.caller import Backend
from tests.docs.pages import PAGES, ROOT

API = "".join(text for page, text in PAGES.items() if page.startswith("docs/api"))


def undocumented(names, text):
    return [name for name in names if f"`{name}`" not in text]


def test_every_setting_is_listed_with_its_default(monkeypatch):
    monkeypatch.delenv("GOTHI_NATS_SERVER", raising=False)
    rows = dict(re.findall(r"^\| `(GOTHI_\w+)` \|(.*?)\|", PAGES["docs/settings.md"], re.MULTILINE))
    assert set(rows) == {f"GOTHI_{name.upper()}" for name in Settings.model_fields}
    defaults = Settings()
    for name, value in rows.items():
        monkeypatch.setenv(name, value.strip(" `"))
    assert Settings() == defaults


def test_every_route_is_listed():
    paths = make_app(Backend(None, Settings()), bool, with_api=True).openapi()["paths"]
    routes = {
        f"{method.upper()} {path.removeprefix('/api/v1')}"
        for path, methods in paths.items()
        for method in methods
        if path.startswith("/api/v1")
    }
    assert set(re.findall(r"^\| `([A-Z]+ /\S+)`", API, re.MULTILINE)) == routes


def test_every_code_of_refusal_is_listed():
    files = [*ROOT.glob("libs/**/*.py"), *ROOT.glob("services/**/*.py")]
    source = "".join(path.read_text(encoding="utf-8") for path in files)
    found = re.findall(r'(?:\(\s*[45]\d\d,|Refusal\()\s*"(\w+)"|"(too_many_\w+)"', source)
    codes = {one or other for one, other in found} - {"impossible_position", "unknown_revision"}
    assert len(codes) > 40
    assert undocumented(codes, API) == []


def test_every_type_of_feed_item_and_of_event_is_listed():
    assert undocumented(FEED_TYPES, API) == []
    events = [name.removeprefix("gothi.").removesuffix(".v1") for name in FACTS]
    assert undocumented(events, PAGES["docs/events.md"]) == []


def test_the_public_names_of_the_rules_and_the_bots_are_listed():
    assert undocumented([*gothi_rules.__all__, *gothi_bots.__all__], PAGES["docs/python.md"]) == []


@pytest.mark.parametrize("page", PAGES)
def test_every_link_leads_somewhere(page):
    for file, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", PAGES[page]):
        target = normpath(Path(page).parent / file) if file else page
        assert (ROOT / target).exists(), target
        headings = re.findall(r"^#+ (.*)", PAGES.get(target, ""), re.MULTILINE)
        anchors = [re.sub(r"[^\w -]", "", it.lower()).replace(" ", "-") for it in headings]
        assert not anchor or anchor in anchors, f"{target}#{anchor}"
