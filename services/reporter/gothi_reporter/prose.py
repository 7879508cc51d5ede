"""A turn's public facts in plain words."""

from collections.abc import Iterable, Iterator

from gothi_events.game import Article, Prose
from gothi_rules import Account
from gothi_rules.account import PublicBattle, PublicParty
from gothi_rules.kinsmen import KinsmenOrder, Support
from gothi_rules.results import Ending
from gothi_rules.values import amount_text

_BY_WEIGHT = ("captured", "vacated", "compromised", "held")


def write_prose(account: Account) -> Prose:
    articles = tuple(_articles(account)) or (
        Article(title="A quiet turn", text="No Longhouse was assaulted, and none changed hands."),
    )
    return Prose(
        headline=articles[0].title,
        articles=articles,
        op_ed=_op_ed(account),
        readout=tuple(_readout(account)),
    )


def _articles(account: Account) -> Iterator[Article]:
    """Every event of the turn, the weightiest first."""
    if account.ending:
        yield _ending(account.ending)
    if fallen := account.vanquished:
        verb, holds = ("is", "holds") if len(fallen) == 1 else ("are", "hold")
        yield Article(
            title=f"{_listed(fallen)} {verb} vanquished",
            text=f"{_listed(fallen)} {holds} no Longhouse now, and {verb} out of the game.",
        )
    for fall in account.revealed:
        yield Article(
            title=f"{fall.puppet} was a puppet",
            text=f"The last Report was deceived. {fall.captor} had captured Longhouse "
            f"{fall.longhouse}, and {fall.puppet} was vanquished. Any word from {fall.puppet} "
            f"since then came from {fall.puppeteer}.",
        )
    for longhouse in sorted(
        account.battles, key=lambda n: _BY_WEIGHT.index(account.battles[n].result)
    ):
        yield _battle(longhouse, account.battles[longhouse])
    for it in account.published:
        ends = _listed(it.between)
        title, lines = (
            (f"{ends} are denounced", "all that they have written to each other")
            if it.order == "denounce"
            else (f"The talk of {ends} is leaked", "what they wrote to each other this turn")
        )
        yield Article(title=title, text=f"This Report prints {lines}.")
    for gift in account.gifts:
        offer = f"Longhouse {gift.longhouse} and its company to {gift.receiver}"
        if gift.lapsed:
            text = f"{gift.giver} meant to give {offer}, but the gift lapsed."
            yield Article(title=f"{gift.giver}'s gift comes to nothing", text=text)
        else:
            text = f"{gift.giver} gave {offer}."
            yield Article(title=f"{gift.giver} makes {gift.receiver} a gift", text=text)


def _ending(ending: Ending) -> Article:
    paid = _listed(f"{gothi} gets {amount_text(part)}" for gothi, part in ending.payout.items())
    pot = f" Of the pot, {paid}." if paid else ""
    match ending.kind:
        case "peace":
            return Article(title="Peace is made", text=f"All the living agreed on terms.{pot}")
        case "domination":
            return Article(title="One Gothi rules Iceland", text=f"No rival is left.{pot}")
        case "winter":
            text = f"The last turn is played, and the living share by their Longhouses.{pot}"
            return Article(title="Winter ends the feud", text=text)
    return Article(title="The game is void", text="Nobody plays on, and nobody is paid.")


def _battle(longhouse: str, battle: PublicBattle) -> Article:
    place = f"Longhouse {longhouse}"
    title, result = {
        "held": (f"{place} holds", "The walls held."),
        "compromised": (
            f"{place} is breached",
            "It is compromised, and the next loss will fell it.",
        ),
        "captured": (f"{battle.captor} captures {place}", f"It fell to {battle.captor}."),
        "vacated": (
            f"{place} falls to nobody",
            "It fell, but no party was strongest: it is vacant.",
        ),
    }[battle.result]
    holder = f"{battle.holder}'s" if battle.holder else "the vacant"
    target = place if battle.holder == longhouse else f"{holder} {place}"
    assaults = " ".join(_assault(party, target) for party in battle.parties)
    defenders = _named(battle.defenders, "company", "companies")
    defense = f"In its defense stood {defenders}." if defenders else "Nobody defended it."
    odds = f"The attack was {battle.attack} and the defense {battle.defense}."
    return Article(title=title, text=f"{assaults} {defense} {odds} {result}")


def _assault(party: PublicParty, target: str) -> str:
    told = f"{party.leader or 'A masked Gothi'} assaulted {target}"
    told += (
        f" with {_named(party.companies, 'company', 'companies')}" if party.companies else " alone"
    )
    if party.supporters:
        told += f", supported by {_listed(name or 'a masked Gothi' for name in party.supporters)}"
    return told + ("." if party.strength else ", but the party had no strength.")


def _named(names: tuple[str | None, ...], one: str, many: str) -> str:
    shown = [name for name in names if name]
    masked = len(names) - len(shown)
    parts = [f"the {one if len(shown) == 1 else many} of {_listed(shown)}"] if shown else []
    if masked:
        parts.append(f"a masked {one}" if masked == 1 else f"{masked} masked {many}")
    return " and ".join(parts)


def _op_ed(account: Account) -> Article:
    if account.ending:
        return Article(
            title="Was that all?", text="The game is over, and it could have gone better."
        )
    if account.battles:
        text = "There was fighting again. Has nobody in Iceland thought of talking things over?"
        return Article(title="Put down your axes", text=text)
    text = "This paper saw no battle. Sagas are not written about those who stay at home."
    return Article(title="Where is the courage?", text=text)


def _readout(account: Account) -> Iterator[str]:
    for gothi in account.longhouses:
        if gothi in account.masked:
            yield f"{gothi}: no order is known."
            continue
        companies = {name: it for name, it in account.kinsmen.items() if it.gothi == gothi}
        for company, it in companies.items():
            yield f"{gothi}: company {company} to {_order(it.order)}. {_fared(it.succeeded)}"
        if skald := account.skalds.get(gothi):
            order = skald.order.replace("_", " ").title()
            yield f"{gothi}: Skald to {order}. {_fared(skald.succeeded)}"
        elif companies:
            yield f"{gothi}: Skald idle."
    for company, it in account.kinsmen.items():
        if it.gothi is None:
            yield f"Vacant: company {company} to {_order(it.order)}. {_fared(it.succeeded)}"


def _order(order: KinsmenOrder) -> str:
    if isinstance(order, Support):
        deed = "Assault on" if order.action == "assault" else "Defense of"
        return f"Support {order.company}'s {deed} {order.longhouse}"
    return f"{order.order.title()} {order.longhouse}"


def _fared(succeeded: bool) -> str:
    return "Succeeded." if succeeded else "Failed."


def _listed(words: Iterable[str]) -> str:
    *most, last = list(words) or [""]
    return f"{', '.join(most)} and {last}" if most else last
