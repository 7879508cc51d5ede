"""All that opens an account, as one value, so that any change to it is atomic."""

from datetime import datetime

from pydantic import AwareDatetime, BaseModel


class Token(BaseModel):
    id: str
    name: str
    bot: str | None = None
    created_at: AwareDatetime


class Visit(BaseModel):
    """A verification that waits for the player to come back from the issuer."""

    session: str
    state: str
    nonce: str
    verifier: str
    redirect_uri: str
    expires_at: AwareDatetime
    vouched: bool = False


class Account(BaseModel):
    """Tokens and codes appear only as hashes."""

    name: str
    password_hash: str | None
    bot: bool = False
    owner: str | None = None
    closed: bool = False
    """It is being erased, and takes no more changes."""

    epoch: int = 0
    """A session holds only in the epoch in which it began, unless it is `spared`."""
    spared: str | None = None
    recovery_code: str | None = None
    mailed_links: dict[str, AwareDatetime] = {}
    operators_links: dict[str, AwareDatetime] = {}
    """Apart, so that neither a stranger nor a stolen session can end one."""

    tokens: dict[str, Token] = {}
    """His bots' are here too, so that they end along with his."""
    bots: dict[str, AwareDatetime] = {}

    visit: Visit | None = None
    person: str | None = None
    """The keyed hash of whom the issuer last vouched for."""

    @property
    def guest(self) -> bool:
        return self.password_hash is None and not self.bot

    def set_password(self, hashed: str, *, sparing: str | None) -> None:
        """Whoever knew the old one may have made a code or a link, so those end too."""
        self.password_hash, self.epoch, self.spared = hashed, self.epoch + 1, sparing
        self.recovery_code, self.mailed_links, self.operators_links = None, {}, {}

    def is_recovered_by(self, hashed: str, now: datetime) -> bool:
        links = self.mailed_links | self.operators_links
        return hashed == self.recovery_code or links.get(hashed, now) > now
