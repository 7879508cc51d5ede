"""Handing a mail to the operator's SMTP server."""

import asyncio
import ssl
from contextlib import suppress
from email.headerregistry import Address
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import format_datetime, parseaddr
from functools import cached_property
from typing import NamedTuple

from gothi_events.envelope import new_id
from gothi_events.settings import Settings
from gothi_notifications.errands import Gate, Undelivered
from gothi_runtime.errors import CannotStart
from gothi_runtime.tasks import utc_now

_CONNECTIONS = 4
_ANSWER_SECONDS = 30
# At the usual width, a long List-Unsubscribe would be turned into encoded words that nobody reads.
_POLICY = SMTP.clone(max_line_length=998, cte_type="7bit")


class Letter(NamedTuple):
    subject: str
    text: str
    unsubscribe: str | None = None


def plain_address(typed: str) -> str:
    """One bare address in ASCII, which is safe in a header and in a command. Raises ValueError."""
    from email_validator import validate_email

    checked = validate_email(typed.strip(), check_deliverability=False, allow_smtputf8=False)
    if not checked.ascii_email or "=?" in checked.ascii_email:  # a header would decode it
        raise ValueError("It has characters that a mail's header cannot carry.")
    return checked.ascii_email


class Mailer:
    def __init__(self, settings: Settings) -> None:
        if not settings.public_url:
            raise CannotStart(
                "GOTHI_SMTP_HOST is set, so GOTHI_PUBLIC_URL must be: the links in a mail need it."
            )
        if bool(settings.smtp_user) != bool(settings.smtp_password):
            raise CannotStart("Set both GOTHI_SMTP_USER and GOTHI_SMTP_PASSWORD, or neither.")
        self.site = str(settings.public_url).rstrip("/")
        self._settings = settings
        self._sender = sender_of(settings)
        self._room = asyncio.Semaphore(_CONNECTIONS)

    @cached_property
    def _tls(self) -> ssl.SSLContext:
        return ssl.create_default_context()

    async def send(self, address: str, letter: Letter, gate: Gate | None = None) -> bool:
        """Raises `Undelivered`. It returns False if the gate was shut."""
        import aiosmtplib

        settings, handed_over = self._settings, False
        smtp = aiosmtplib.SMTP(
            hostname=settings.smtp_host,
            port=settings.smtp_port,
            username=settings.smtp_user or None,
            password=settings.smtp_password.get_secret_value() if settings.smtp_password else None,
            use_tls=settings.smtp_security == "tls",
            start_tls=settings.smtp_security == "starttls",
            tls_context=None if settings.smtp_security == "none" else self._tls,
            local_hostname=self._sender.domain,
            timeout=_ANSWER_SECONDS,
        )
        async with self._room:
            try:
                await smtp.connect()
                await smtp.mail(self._sender.addr_spec)
                await smtp.rcpt(address)
                if gate and not await gate():
                    return False
                handed_over = True
                await smtp.data(self._composed(address, letter))
                with suppress(aiosmtplib.SMTPException, OSError):
                    await smtp.quit()
            except aiosmtplib.SMTPResponseException as error:
                # The operator can mend his own server's refusal of us, but not one of this mail.
                of_this_mail = handed_over or isinstance(error, aiosmtplib.SMTPRecipientRefused)
                again = 400 <= error.code < 500 or not of_this_mail
                raise Undelivered(f"{type(error).__name__} {error.code}", again=again) from None
            except (aiosmtplib.SMTPException, OSError) as error:
                cause = f"{type(error).__name__}: {str(error)[:200]}"
                raise Undelivered(cause, again=not handed_over) from None
            finally:
                smtp.close()
        return True

    def _composed(self, address: str, letter: Letter) -> bytes:
        mail = EmailMessage(_POLICY)
        mail["From"], mail["To"], mail["Subject"] = self._sender, address, letter.subject
        mail["Date"] = format_datetime(utc_now())
        mail["Message-ID"] = f"<{new_id()}@{self._sender.domain}>"
        mail["Auto-Submitted"] = "auto-generated"
        if letter.unsubscribe:
            mail["List-Unsubscribe"] = f"<{letter.unsubscribe}>"
            mail["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
        mail.set_content(letter.text)
        return mail.as_bytes()


def sender_of(settings: Settings) -> Address:
    """Whom mail is from, and whom a push service can write to."""
    host = settings.public_url and settings.public_url.host
    if not settings.mail_from:
        return Address("Gothi", "gothi", host if host and ":" not in host else "localhost")
    name, address = parseaddr(settings.mail_from)
    user, _, domain = address.rpartition("@")
    if not (user and domain and address.isascii() and settings.mail_from.isprintable()):
        raise CannotStart("GOTHI_MAIL_FROM must be an address, or `Name <address>`.")
    return Address(name or "Gothi", user, domain)
