"""The quick look that lets most lines by. Whatever `examine` goes by needs a sign here."""

import re
from string import ascii_lowercase, ascii_uppercase, digits

from gothi_comms.contact.letters import SERVICE_NAME, squeezed
from gothi_comms.contact.words import DIGITS, SERVICES, TENS, listed

_TELLING = SERVICES | listed(
    "account alias alien app application arroba cell code com cord d0t digits dm dms dot element "
    "elsewhere every everything everywhere faces gamertag gg google gram handle hmu http https "
    "hxxp hxxps id ign io line logo look ly mail mascot matrix mobile name net nick nickname "
    "number off online org outlook outside period phone platform profile provider punkt punto "
    "rhymes screen search session site sites slash socials tag teams telephone text threads "
    "underscore user username usual voice wa wire www x"
)
_TELLING_BYTES = frozenset(it.encode() for it in _TELLING)
_NUMBERS = frozenset(it.encode() for it in (*DIGITS, *TENS, "oh", "double", "triple"))

_WORDS = bytes(ord(chr(it).lower()) if it < 128 and chr(it).isalnum() else 32 for it in range(256))
_SHAPES = bytes.maketrans(
    (ascii_lowercase + ascii_uppercase + digits + "#_[{<").encode(),
    b"a" * 26 + b"A" * 26 + b"0" * 10 + b"@@(((",
)
_ODD_SHAPE = re.compile(rb"@|\(|\.[aA]| \.|a[A0/*]|A[0/]|0[aA]| [aA] [aA] |-[aA]a?-|000[0 -]")
_GLUED = re.compile(rb"(?:zero|oh|one|two|three|four|five|six|seven|eight|nine){3}")
_HIDDEN = re.compile(
    SERVICE_NAME.pattern + b"|dot(?:com|org|net)|me(?:a[ts]|u[pn])|addme|findme|igoby"
)


def is_plain_talk(line: str) -> bool:
    raw = line.encode()
    words, shape = raw.translate(_WORDS).split(), raw.translate(_SHAPES)
    return (
        _TELLING_BYTES.isdisjoint(words)
        and shape.count(b"0") + 2 * sum(map(_NUMBERS.__contains__, words)) < 6
        and not _ODD_SHAPE.search(shape)
        and not (b"a" * 11 in shape and _GLUED.search(raw.lower()))
        and not _HIDDEN.search(squeezed(raw))
    )
