"""A real SMTP server on loopback, and what it was sent."""

import asyncio
import re
from contextlib import asynccontextmanager
from email import message_from_bytes, policy

from aiosmtpd.smtp import SMTP

from tests.harness.stack import PASSWORD, PATIENCE

SITE = "https://gothi.test"


class Mail:
    """`link` is the first in its text, and `code` that link's fragment."""

    def __init__(self, envelope):
        self.to = envelope.rcpt_tos
        self.raw = envelope.content.decode()
        self.headers = message_from_bytes(envelope.content, policy=policy.default)
        self.subject, self.text = self.headers["Subject"], self.headers.get_content()
        self.link = re.search(r"https?://\S+", self.text)[0]
        self.code = self.link.partition("#")[2]


class PostOffice:
    """While `trouble` is set, each recipient is answered with it. `door` can be shut, to hang."""

    def __init__(self):
        self.settings = {}
        self.mails = []
        self.trouble = None
        self.turned_away = 0
        self.door = asyncio.Event()
        self.door.set()
        self._news = asyncio.Condition()

    async def handle_RCPT(self, server, session, envelope, address, options):
        if self.trouble or not self.door.is_set():
            self.turned_away += 1
            await self._announce()
        await self.door.wait()
        if not self.trouble:
            envelope.rcpt_tos.append(address)
        return self.trouble or "250 OK"

    async def handle_DATA(self, server, session, envelope):
        self.mails.append(Mail(envelope))
        await self._announce()
        return "250 OK"

    async def _announce(self):
        async with self._news:
            self._news.notify_all()

    async def until(self, holds):
        async with asyncio.timeout(PATIENCE), self._news:
            return await self._news.wait_for(holds)

    def sent_to(self, address, subject=""):
        return [
            it for it in self.mails if address in it.to and subject.lower() in it.subject.lower()
        ]

    async def mail_to(self, address, subject="", *, number=1):
        """Wait for the first mail, or a later one, with these words in its subject."""
        return (await self.until(lambda: self.sent_to(address, subject)[number - 1 :]))[0]

    async def enrol(self, client, address, password=PASSWORD):
        """Give a player a confirmed address."""
        number = len(self.sent_to(address, "confirm")) + 1
        await client.notifications.set_address(address, password)
        mail = await self.mail_to(address, "confirm", number=number)
        await client.notifications.confirm_address(mail.code)


@asynccontextmanager
async def mail_server(*, tls=None, **options):
    """Start a stack with its `settings`. `options` are aiosmtpd's, and `tls` is from the start."""
    office, loop = PostOffice(), asyncio.get_running_loop()
    sessions = []

    def session():
        sessions.append(SMTP(office, hostname="localhost", loop=loop, **options))
        return sessions[-1]

    server = await loop.create_server(session, "127.0.0.1", 0, ssl=tls)
    office.settings = {
        "smtp_host": "127.0.0.1",
        "smtp_port": server.sockets[0].getsockname()[1],
        "smtp_security": "tls" if tls else "starttls" if "tls_context" in options else "none",
        "public_url": SITE,
    }
    try:
        yield office
    finally:
        server.close()
        for it in sessions:
            if it.transport:
                it.transport.abort()
