"""Who is who in a line: which of several names is meant, and who is to lead."""

import re
from collections.abc import Sequence

from gothi_bots.understanding.shapes import Weighted, spaced, weight, weighted

# In these tables `x` is the name that is being judged, and `@` any other.
_ASIDE = """
    -4: not|no|forget|ignore|leave|spare|skip|than|instead_of|never_mind attack|about|on? x
        x can wait; x is strong to; x is gone|dead|out $; i said x; x .. later|next_time $
        bother|worry with|about x ~ @; x is distraction
        x is yes|harmless|friend|ally|loyal|with_us|with_me
        x is not|no .. problem|liar|attack|danger; x is on our|my
    -3: x .. told|tells|says|said|thinks|reckons|mentioned|claims|swears ... @
        talk|talked|spoke|from|according_to|asked|ask|told to|with? x
"""
STRUCK = weighted(f"""{_ASIDE}
    3: attack|against|take|taking|get|vs|versus|stop on|at|house|of? of? x !s_attack|s_company
       attack|against|take|taking|get|vs|versus|stop|do|thinking x $
    2: on|at|to|for|into|upon|leaves x; x s house; nobody|no_1|not .. defend|help x
    2: x .. weak|open|empty|undefended|alone|problem|next|first|die|big|strong|ahead; it|attack is x
       go x $; x is only? 1|who; x .. leaving|left|away|instead|winning; x must|need|have to? go
       ^ will x $
    -3: busy|distracted with|by x; x is defended|busy|safe
    -3: x AUX? help|join|back|in|on_board|yes $; x AUX? help|join|back us|me|you
        x .. staying|stay house; with x on; x AUX? attack @; x s attack; help x attack|against
""")
SUSPECT = weighted(f"""{_ASIDE}
    3: x .. attack|betray|after|against|want|on|take you|your; trust|beware|watch of|for|on? x
    1: x .. liar|plot|betray|betrayed|plan|asked|offered; attacked by x
""")
SPIED_ON = weighted(f"""{_ASIDE}
    2: x and|to|with|,? @; @ and|to|with|,? x
    2: leak|between|comm .. x; x .. comm
""")

_LEAD = """
    3: {i} AUX? plan_on|do|ordering|order|launching? attack|take|taking|lead|leading
       {i} AUX? going|go|heading|marching|march|ride|riding|sail|moving|move
       {my} @? attack|move|lead; {i} .. making|make .. play|move|run; ^ {me} @
       let {me} attack|lead|take
    3: help|join|back|behind|second {me}|{my}_attack|{my}_lead|{mine}; is {my} second|help
       {you} AUX? do|send|go? help|back|join|behind; ^ {your} help; !is {your} help
       lend|give|send|throw {me} .. help|company; trust|need|want {your}|{yours}; help .. from {you}
    2: help {me} on|against|vs|take|attack|into; {myself}; is {mine}
       {i} AUX? get|keep|want|have house|it|@_s; {i} need|want .. help|company
"""
_I = {"i": "MINE", "me": "me", "my": "my", "mine": "mine", "myself": "myself"}
_YOU = {"i": "YOURS", "me": "you", "my": "your", "mine": "yours", "myself": "yourself"}


def _leading(leader: dict[str, str], other: dict[str, str], more: str) -> Weighted:
    """The same evidence tells for either end of a Comm, with the persons changed over."""
    return weighted(
        _LEAD.format(**leader, you=other["i"], your=other["my"], yours=other["mine"]) + more
    )


_SPEAKER_LEADS = _leading(
    _I,
    _YOU,
    """2: need .. help|company|second|1 !with; need .. help|company|second|1 $; company to spare
          you lend; i get|have help; ^ join $; ^ help it? $; for me $; ^ bring your
          i .. order .. attack; stand with me; spare .. company; ^ going|heading|marching
          would thanks .. help; ^ will attack|take; i .. try|sending .. for|at @; not do it alone
          join my; you with me; ^ can you .. help|company; want to help
          ^ help|join .. attack|take|taking|against|on|with""",
)
_LISTENER_LEADS = _leading(
    _YOU,
    _I,
    """2: you can trust me; should|if you .. attack; my company .. your disposal|command|service
          my company is with you; take your; i have you $; your back; suit you; see you through
          ^ yes? and? lead; ^ want|need help attack|take|taking|with|against; your turn
          i .. provide|send|offer|give|lend|bring .. help|rear; me .. as help; ^ yes help""",
)
_JOINTLY = weighted("1: you and i|me; me and you; attack ... with me; we|us .. attack|take")


def ranked(names: Sequence[str], words: Sequence[str], role: Weighted) -> list[str]:
    """The names, the likeliest in a role first. Of equals, the first to be named is first."""
    if len(names) < 2:
        return list(names)
    return sorted(
        names, key=lambda name: -weight(role, spaced("x" if it == name else it for it in words))
    )


def speaker_leads(text: str) -> bool | None:
    """Whether the speaker leads or the listener does. None if the text does not say."""
    text = re.sub(r" (?:what|how) (?:say|about) you we ", " we ", text)
    mine, yours = weight(_SPEAKER_LEADS, text), weight(_LISTENER_LEADS, text)
    if mine == yours or (0 < yours - mine <= 3 and weight(_JOINTLY, text)):
        return None
    return mine > yours
