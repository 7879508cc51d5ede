"""The names of services and of top-level domains, sorted by how much else each can mean."""

from collections.abc import Iterable

from gothi_rules.names import SAGA_NAMES


def listed(words: str) -> frozenset[str]:
    return frozenset(words.split())


def any_of(words: Iterable[str]) -> str:
    return f"(?:{'|'.join(sorted(words, key=lambda it: (-len(it), it)))})"


def _slips(name: str) -> set[str]:
    """With a letter dropped, repeated or swapped."""
    cuts = [(name[:at], name[at], name[at + 1 :]) for at in range(1, len(name))]
    return {
        start + middle + rest[1:]
        for start, letter, rest in cuts
        for middle in (rest[:1], letter * 2 + rest[:1], letter * 3 + rest[:1], rest[:1] + letter)
    }


GOTHI = frozenset(name.lower() for name in SAGA_NAMES)

MAILERS = listed(
    "gmail googlemail hotmail protonmail icloud ymail aol gmx yandex fastmail tutanota tuta zoho "
    "gmial gmale geemail liamg"
)
MAIL = MAILERS | {"email", "emails"}
BEST_KNOWN = listed("discord telegram whatsapp instagram snapchat facebook")
CHATS = BEST_KNOWN.union(*map(_slips, BEST_KNOWN)) | listed(
    "discordapp dscrd dsc dcord dizcord diskord drocsid tgram watsap wassap wapp skype viber "
    "wechat weixin kik kakao kakaotalk imessage facetime teamspeak ventrilo threema wickr keybase "
    "groupme jitsi irc icq xmpp qq sms insta fb tg ig hangouts gchat someapp"
)
"""To be on one of these is to be within reach. `someapp` stands for one that is only described."""
MEDIA = listed(
    "twitter tiktok reddit youtube yt twitch linkedin github gitlab tumblr pinterest mastodon "
    "bluesky bsky vk psn xbox playstation battlenet roblox lichess bgg boardgamegeek patreon venmo "
    "paypal cashapp pastebin linktree tinyurl bitly tweet"
)
"""People also just mention these."""
AMBIGUOUS = listed(
    "signal steam snap disc dc sc tele slack zoom messenger yahoo proton mumble disco"
)
VAGUE = listed(
    "line x teams wire session element threads matrix mail outlook wa gram phone text voice"
)
SERVICES = MAIL | CHATS | MEDIA | AMBIGUOUS

OFTEN_DISGUISED = listed(
    "discord telegram whatsapp instagram snapchat facebook twitter tiktok reddit skype youtube "
    "signal steam insta gmail hotmail protonmail yahoo icloud email teamspeak linkedin facetime "
    "battlenet pastebin tinyurl"
)

DOMAINS = listed(
    "com org edu gov io xyz biz ru de uk nl se dk fi si pl cz ch eu ca au nz jp cn kr br mx es pt "
    "ie hu ro gr ua tr za tk ml cf tv cc ly ws fm ee lv lt sk su vg sg hk tw ph vn ar cl icu "
    "onion c0m 0rg n3t"
)
"""No sentence begins with one of these."""
NOUN_DOMAINS = listed(
    "net info co app dev ai fr site website blog page link club chat online live space zone tech "
    "store shop social email cloud network wiki games pro fun lounge cafe forum community host "
    "example test invalid"
)
WORD_DOMAINS = listed(
    "me is to it in no us so be at am im id gg gl gd sh st re la do my by as one top run "
    "world team group game life today party house land win lol family name"
)
"""After a full stop with no space, these are nearly always just the next word."""
ALL_DOMAINS = DOMAINS | NOUN_DOMAINS | WORD_DOMAINS

DIGITS = {
    name: str(value)
    for names in (
        "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
        "fifteen sixteen seventeen eighteen nineteen",
        "nought uno dos tres cuatro cinco seis siete ocho nueve",
        "null eins zwei drei vier funf sechs sieben acht neun",
        "nil un deux trois quatre cinq sixx sept huit neuf",
        "cero einn tveir thrir fjorir fimm sex sjo atta niu",
        "zer0 0ne tw0 thr33 f0ur f1ve s1x s3ven e1ght n1ne",
    )
    for value, name in enumerate(names.split())
} | {"niner": "9", "fife": "5", "naught": "0"}
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
TENS = {name: str(value) for value, name in enumerate(_TENS.split(), 2)}
