"""The shapes that stand beside a sentence's main meaning, or tell its details."""

from gothi_bots.understanding.meaning import Intent
from gothi_bots.understanding.shapes import in_order, shapes

COURTESIES = in_order("""
[refuse]
    ^ .. no; no $; ^ sorry? not; stay|staying|keep|keeping out of; i will? pass; ^ pass
    i is out|busy|good_thanks; not think $; ^ sorry? can not $; ^ can not sorry|help|do
    ^ sorry|thanks|yes? WE can|will|do|would|is not !find|see|hear|remember
    ^ sorry|thanks|yes? WE can|will|do|would|is not $; do not think; other plan
    will|is not happen|work; not for me
[apologize]
    sorry
[agree]
    ^ .. yes; yes $; ^ deal|done|definitely; ^ perfect|excellent|great|awesome|cool
    i is in|down|game|on_it|on_board|up_for|with_you; let us do|go it|this|that? $; ^ do it
    i will|can help|join|back|do|sign|is you|it|that|there? $; you can trust me; you is on
    i like it|that|plan; we have deal; ^ on it; ^ same; that is good|fair|great|plan; ^ in $
    ^ good|nice|right|sweet|brilliant thinking? $; ^ i can do; ^ have it $; will do $; ^ i will $
[thank]
    thanks; you kept your; you defended|helped me; you is best
[greet]
    ^ .. hello; ^ anyone|you there; good to see|hear|talk; nice to see|hear|talk
""")

PLAIN = (
    (Intent.REFUSE, shapes("^ no $")),
    (Intent.AGREE, shapes("^ yes $")),
    (Intent.APOLOGIZE, shapes("^ sorry")),
    (Intent.THANK, shapes("^ thanks")),
    (Intent.GREET, shapes("^ hello")),
)
"""The courtesies that still stand when the clues overrule how a line was read."""

AT_THE_LISTENER = shapes("attack|after|against on? you|your")
TAKING_PART = shapes("help|join|back|lead|leads|leading|we|us")
PROMISE = shapes("i is? will? help|attack|join|back|lead|take|taking|send|sending")
EVENLY = shapes("evenly; ways; each $; half each")
