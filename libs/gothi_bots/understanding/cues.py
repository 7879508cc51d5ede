"""The shapes that stand beside a sentence's main meaning, or tell its details."""

from gothi_bots.understanding.meaning import Intent
from gothi_bots.understanding.shapes import shapes

_COURTESIES = (
    (
        Intent.REFUSE,
        """^ .. no; no $; ^ sorry? not; stay out of; i will? pass; ^ pass
        i is out|busy|good_thanks; not think $
        ^ can not $; ^ can not sorry|help|do; ^ sorry|thanks|yes? WE can|will|do|would|is not
        do not think; other plan; will not happen|work; not for me""",
    ),
    (Intent.APOLOGIZE, "sorry"),
    (
        Intent.AGREE,
        """^ .. yes; yes $; ^ deal|done|definitely; ^ perfect|excellent|great|awesome|cool
        i is in|down|game|on_it|on_board|up_for|with_you; let us do|go it|this|that? $; ^ do it
        i will|can help|join|back|do|sign|is you|it|that|there? $; you can trust me; you is on
        i like it|that|plan; we have deal; ^ on it; ^ same; that is good|fair|great|plan; ^ in $
        ^ good|nice|right|sweet|brilliant thinking|then? $; we have deal; ^ i can do; ^ i will $""",
    ),
    (Intent.THANK, "thanks; you kept your; you defended|helped me; you is best"),
    (Intent.GREET, "hello; ^ anyone|you there; good to see|hear|talk; nice to see|hear|talk"),
)
COURTESIES = tuple((intent, shapes(patterns)) for intent, patterns in _COURTESIES)

SPEAKER_LEADS = shapes(
    """help|join|back|behind me|my|mine; my help on; i will? lead; need|want your? help; my back
        you help|join to? $
    lend|give me; trust your help; you with me
    ^ .. i is? will|is|want|plan? to|on? attack|take|taking"""
)
LISTENER_LEADS = shapes(
    """help|join|back|behind you|your|yours; your back; you will|can|should? lead|attack|take|go
    i will|can? help|back|join"""
)
JOINTLY = shapes("you and i|me; me and you; with me; ^ .. we|us .. attack|take")
PROMISE = shapes("i is? will? help|attack|join|back|lead|take|taking|send|sending")
EVENLY = shapes("evenly; ways; each $; half each")
