"""Someone at a browser, who finds things by their roles and words as a screen reader does."""

import asyncio
import os
import re
from contextlib import contextmanager
from pathlib import Path

from axe_playwright_python.base import AXE_SCRIPT
from playwright.async_api import expect

from gothi_gateway.http.caller import COOKIE
from tests.harness.stack import PASSWORD, PATIENCE

PHONE = {"width": 390, "height": 780}
LAPTOP = {"width": 1280, "height": 800}

_VIOLATIONS = 'axe.run({resultTypes: ["violations"]}).then((found) => found.violations)'
_AT_REST = """Promise.allSettled(document.getAnimations()
    .filter((it) => it.effect.getComputedTiming().endTime < Infinity).map((it) => it.finished))"""
_TOO_WIDE = """() => [document.documentElement, ...document.querySelectorAll(".field, .panel")]
    .filter((it) => it.scrollWidth > it.clientWidth + 1).map((it) => it.className || it.tagName)"""


def is_live_feed(request):
    return request.headers.get("accept") == "text/event-stream"


class Person:
    def __init__(self, page, url):
        self.page = page
        self.complaints = []
        self._excused = None
        self._following = asyncio.Event()
        page.on("request", lambda it: is_live_feed(it) and self._following.set())
        page.on("pageerror", lambda error: self.complaints.append(error.stack))
        page.on("dialog", lambda dialog: self.complaints.append(f"dialog: {dialog.message}"))
        page.on("console", self._on_console)
        page.on("request", lambda it: it.url.startswith(url) or self.complaints.append(it.url))

    @classmethod
    async def at(cls, browser, url, token, size, **options):
        options = {"reduced_motion": "reduce", "locale": "en-GB"} | options
        context = await browser.new_context(base_url=url, viewport=size, **options)
        if token:
            await context.add_cookies([{"name": COOKIE, "value": token, "url": url}])
        return cls(await context.new_page(), url)

    def _on_console(self, message):
        excused = self._excused and re.search(self._excused, message.text)
        if message.type in ("error", "warning") and not excused:
            self.complaints.append(f"{message.text} at {message.location['url']}")

    @contextmanager
    def failing_requests(self, cause):
        """Chromium itself logs every request that fails, however well the page takes it."""
        self._excused = f"^Failed to load resource: .*({cause})"
        yield
        self._excused = None

    def button(self, name, within=None):
        """A text must be the whole name, and a pattern its start."""
        return (within or self.page).get_by_role("button", name=name, exact=True)

    async def press(self, *names):
        for name in names:
            await self.button(name).click()

    async def follow(self, name):
        await self.page.get_by_role("link", name=name).click()

    async def sees(self, text):
        await expect(self.page.locator("#app").get_by_text(text).first).to_be_visible()

    async def hears(self, text):
        await expect(self.page.get_by_role("log")).to_contain_text(text)

    async def submit_credentials(self, form, name, password=PASSWORD):
        fields = self.page.get_by_role("form", name=form)
        await fields.get_by_label("Name").fill(name)
        await fields.get_by_label("Password").fill(password)
        await self.button(form, fields).click()

    async def sign_out(self):
        """Once the page has all that it asked for, since what he overtook would get a 401."""
        await self.page.goto("/docs")  # which ends the requests of the pages before
        async with (
            self.page.expect_response("**/players/me/account"),
            self.page.expect_response("**/notifications/unread"),
        ):
            await self.page.goto("/account")
        await self.press("Sign out")

    async def look(self, name):
        """Check the screen as it stands. With SCREENSHOTS=FOLDER, also save it at both widths."""
        if not await self.page.evaluate("'axe' in window"):
            await self.page.evaluate(AXE_SCRIPT)
        await self.page.evaluate(_AT_REST)  # what is fading in has too little contrast
        serious = [
            (it["id"], [(node["html"][:150], node["failureSummary"]) for node in it["nodes"]])
            for it in await self.page.evaluate(_VIOLATIONS)
            if it["impact"] in ("serious", "critical")
        ]
        assert serious == [], (name, serious)
        assert await self.page.evaluate(_TOO_WIDE) == [], name
        if folder := os.environ.get("SCREENSHOTS"):
            usual = self.page.viewport_size
            for size in (PHONE, LAPTOP):
                await self.page.set_viewport_size(size)
                path = Path(folder, f"{size['width']}-{name}.png")
                await self.page.screenshot(path=path, full_page=True)
            await self.page.set_viewport_size(usual)

    # At the table

    @property
    def panel(self):
        return self.page.get_by_role("tabpanel")

    @property
    def composer(self):
        return self.page.get_by_role("textbox", name="Message to")

    @property
    def phase(self):
        return self.page.get_by_role("heading", level=1)

    def longhouse(self, name):
        return self.page.get_by_label(f"Longhouse {name},")

    async def caught_up(self):
        """Until his first table has read its game's past, it takes nothing for news."""
        await asyncio.wait_for(self._following.wait(), PATIENCE)

    async def open(self, tab):
        await self.page.get_by_role("tab", name=tab).click()

    async def choose(self, group, *names):
        for name in names:
            await (
                self.page.get_by_role("group", name=group, exact=True)
                .get_by_role("button", name=re.compile(f"^{re.escape(name)}"))
                .first.click()
            )

    async def order_skald(self, tree, order):
        await self.open("Skald")
        await self.choose("The Skald\u2019s trees", tree)
        await self.panel.get_by_role("button", name=re.compile(f"^{order} ")).click()

    async def say(self, text):
        await self.composer.fill(text)
        await self.composer.press("Enter")

    async def saved(self):
        await expect(self.page.locator("#sheet-state")).to_have_text("Orders saved")

    async def ready(self):
        """Press Ready, whatever the page has to say against it."""
        await self.press("Ready")
        if await self.button("Ready anyway").count():
            await self.press("Ready anyway")

    async def in_phase(self, turn, phase):
        await expect(self.phase).to_have_text(f"Turn {turn} {phase}")
