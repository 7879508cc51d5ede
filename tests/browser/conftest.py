"""The tests of the pages share one Chromium, and so one event loop: Playwright is bound to it."""

import os
import shutil

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright, expect

from tests.browser.person import PHONE, Person
from tests.harness.stack import ALL, Stack
from tests.harness.table import Table

_NAMES = ("chromium", "chromium-browser", "google-chrome")

# Each window would load its address bar's pop-ups, which costs more than a page of ours. Our list
# replaces Playwright's, and so repeats what matters of that.
_FEATURES_OFF = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI,"
    "SpareRendererForSitePerProcess,"
    "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync,"
    "DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,"
    "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,"
    "SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning"
)
_ARGUMENTS = (
    "--disable-gpu",
    "--in-process-gpu",
    "--disable-software-rasterizer",  # for WebGL, which no page has
    "--js-flags=--no-opt --no-maglev",  # a page is closed before optimising its scripts could pay
    "--disable-quic",
    f"--disable-features={_FEATURES_OFF}",
)

expect.set_options(timeout=30_000)


def pytest_collectstart(collector):
    if isinstance(collector, pytest.Module):
        collector.add_marker(pytest.mark.asyncio(loop_scope="session"))


@pytest_asyncio.fixture(scope="package", loop_scope="session")
async def _chromium():
    names = [os.environ["CHROMIUM"]] if os.environ.get("CHROMIUM") else _NAMES
    path = next(filter(None, map(shutil.which, names)), None)
    if not path:
        pytest.skip(
            f"no browser was found as {' or '.join(names)}. Install Chromium "
            "(apt-get install chromium), or set CHROMIUM to the path of Chromium or Chrome"
        )
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=path, args=_ARGUMENTS)
        yield browser
        await browser.close()


@pytest_asyncio.fixture(loop_scope="session")
async def browser(_chromium):
    """Cookies, storage and caches belong to a context, and none outlives its test."""
    yield _chromium
    for context in _chromium.contexts:
        await context.close()


@pytest_asyncio.fixture(loop_scope="session")
async def stack(browser, tmp_path):
    """On SQLite alone, since a page cannot tell one database from another."""
    async with Stack.open(tmp_path) as stack:
        stack.also = ALL
        yield stack


@pytest_asyncio.fixture(loop_scope="session")
async def server(stack):
    await stack.start()
    return stack


@pytest_asyncio.fixture(loop_scope="session")
async def table(server):
    return await Table.open(server)


@pytest_asyncio.fixture(loop_scope="session")
async def visit(browser, stack):
    """Opens a page in a browser of its own, which must end with a clean console."""
    people = []

    async def visit(path="/", *, url=None, token=None, size=PHONE, **options):
        people.append(person := await Person.at(browser, url or stack.url, token, size, **options))
        await person.page.goto(path)
        return person

    yield visit
    complaints = [it for person in people for it in person.complaints]
    for person in people:
        await person.page.context.close()
    assert complaints == []


@pytest.fixture
def sit(visit):
    """Opens a table's page as one of its Gothi, or as a spectator."""

    async def sit(table, gothi=None, **options):
        token = table[gothi].token if gothi else None
        person = await visit(f"/games/{table.game}", url=table.stack.url, token=token, **options)
        await person.page.get_by_role("tablist").wait_for()
        return person

    return sit
