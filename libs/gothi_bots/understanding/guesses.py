"""Looser shapes, for a sentence that no pattern fits: a word of the game, and who it is about."""

from gothi_bots.understanding.meaning import Intent
from gothi_bots.understanding.shapes import shapes

_GUESSES = (
    (Intent.ASK_HELP, "how|what ... rules|skald|pledge|comm|bot; ^ is you bot|human|ai"),
    (
        Intent.ASK_NEWS,
        """^ who|have|did|do|is|any|anything|where|how|know ... @|others|everyone|people|skald
        ^ what is|do|did|about|have|will|news|else ... @|others|everyone|people|skald
        ^ who .. i; anything .. know|report|tell|happen; ^ who is .. ally|side|liar|talk; news
        ^ hear|know|seen any|anything|something; you hear; ^ what .. happened|situation""",
    ),
    (
        Intent.OFFER_DEFENSE,
        """defend you|your; i|my ... keep|hold|watch|stand .. you|your
        company ... to|at|for you|your
        i .. there for you; i will not let .. you|your|them; i .. offer|lend you .. help|company""",
    ),
    (
        Intent.WARN,
        """@ ... you|your|yourself; you|your|yourself ... @; @ ... not .. friend|honest|trust|good
        @ is|will .. coming|playing|plan|gathering|up_to|lie|trouble|bad|enemy; beware; @ .. talk
        @ .. said|told|asked|say|says""",
    ),
    (
        Intent.ASSAULT,
        """WE|us|our|together|someone ... @; @ ... WE|us|our|together|someone|with_me; on|vs|v|at @
        @ ... weak|strong|big|powerful|ripe|easy|dead|die|out|down|house|next|alone|first|leading
        attack .. someone|anyone|together|with_me; help|join .. attack; go to war; 2 v|on|vs 1
        want to attack; 1 .. @; @ ... attacked""",
    ),
    (
        Intent.ASK_DEFENSE,
        """company ... my|me; keep .. off my; let me die|fall; hold|keep .. my house; defend
        i is .. scared|worried|afraid|surrounded|vulnerable|weak|exposed|doomed|dead|desperate
        my house ... down|attack|attacked|weak|open|empty|fall|risk; i need you; at my house""",
    ),
    (
        Intent.OFFER_GIFT,
        "i|my ... offer|spare|part|extra|pay ... house; you .. like|want|have house $",
    ),
    (Intent.ASK_GIFT, "house ... me; i .. like|want|need|take ... house; give me|us; ^ give $"),
    (Intent.PEACE, "pot; split; game .. over|end; WE|us .. stop|end|quit; everyone .. win; terms"),
    (
        Intent.ASK_PLANS,
        """^ what|where|who|which|how|is|will|any|have|you ... plan|orders|company|attack|move|moves
        what .. we; ^ thoughts""",
    ),
    (
        Intent.ALLIANCE,
        "eachother; us 2; 2 of us; together; WE|us ... same|loyal|side; you help me i",
    ),
    (
        Intent.THREATEN,
        "war $; enemy|enemies; you will|is .. mine|nothing|gone; you|your ... die|dead",
    ),
    (Intent.ACCUSE, "your word|promise|promises|oath; betray|betrayed|liar; you did|done $"),
    (Intent.ASK_HELP, "help $; ^ help me"),
)
GUESSES = tuple((intent, shapes(patterns)) for intent, patterns in _GUESSES)
