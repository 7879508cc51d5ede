"""The shapes of sentence that bots know. The first that fits gives the main meaning."""

from gothi_bots.understanding.meaning import Intent
from gothi_bots.understanding.shapes import shapes

_MAIN = (
    (
        Intent.ASK_HELP,
        """^ hello? help|commands|options|instructions|rules|huh|what $; commands|phrases|keywords
        what .. i .. say|type|ask|tell|write; what ... you understand; do you understand; explain
        how do|does|can|to|should i|this|it|game? play|work|works|talk|win|use
        what is rules|my_options
        i is new|confused|lost|beginner|noob|newbie; what should|do|can|is i supposed_to? do
        what can you do $; i do not understand|get_it|know_what_to|know_how; how do|does .. work
        what do|does .. mean; first time playing; teach me; new here; what kind|sort ... say|ask
        what words|language|things; not know how to play; help .. rules|game|controls
        maybe how to play""",
    ),
    (Intent.REFUSE, "not want? to? help? you? leak"),
    (
        Intent.LEAK,
        "leak ... @|comm|talk|their; WE|us .. leak; @ ... leak; comm|talk ... public|leaked",
    ),
    (
        Intent.APOLOGIZE,
        """sorry .. for|about|i|that|me .. attacked|betrayed|attack|betray|liar|last|earlier|forgot
        sorry ... did not; sorry for|about not; i did not will|mean|want; will not happen again
        ^ did not will|mean; i should not have; was .. accident|mistake
        i .. attacked|betrayed ... sorry""",
    ),
    (Intent.ACCUSE, "thanks for nothing; not what|deal .. yes|agreed|deal; was not deal|plan"),
    (Intent.WARN, "you is @ s; you ... attacked by @; attack from @; @ is coming $"),
    (Intent.OFFER_DEFENSE, "if THEY attack you ... i|my; you is safe with me"),
    (
        Intent.ASSAULT,
        """help|back|with ... if|when|while i|you .. attack @; lend|send ... attack on? @
        nobody .. defend @; @ is yours ... help""",
    ),
    (Intent.THANK, "thanks for .. help|defend|give|beware|news|ally|keeping|having|backing|house"),
    (
        Intent.THREATEN,
        """or else $; or|otherwise ... i .. attack you|your|it; or you .. die|next|dead|regret|pay
        attack|betray me|my ... i|you .. attack|die|regret|pay|dead|end|lose|make|sorry
        or die|suffer|face
        you will .. pay|regret|die|suffer|fall|sorry|lose|attack_for; or i will; ^ you will attack $
        you|your is .. dead|next|finished|doomed|toast|done_for|going_down|history|attacked
        your days|end|time is; revenge|vengeance|avenge; make you pay|regret|suffer; last beware
        your house will|is .. attack|mine|fall|next; prepare|will to? die; i will end|get|ruin you
        not get away; sleep with; you have been warned|beware; do not you dare; not make me
        you had|would? better; see what happens; try that|it|me again; ^ do not betray me $
        you made enemy; means war; declare war; i will make ... you
        you will not survive|last|live|see; or you|i will; consider yourself; you is on my list""",
    ),
    (
        Intent.ACCUSE,
        """^ hello? why .. you .. attack|attacked|betray|betrayed|lie|not; why did|do not you
        you .. betrayed|attacked|promised|swore; you said|told ... would|will; how can|dare you
        you is? .. liar $; you is|have_been .. liar; ^ you? liar; you did not; i trusted you
        you not helped|showed|came|sent|kept|defended; where were|was you|your; you left|used me
        i do|can|will not trust you; you can not is trusted; i thought we were|had; hate you
        you suck|lie|played; much for .. ally|word|promise|truce|deal; we had deal
        that|this was|is .. lie|betray; stop liar; your word|promise|promises .. nothing|worthless
        you were supposed; i know you .. plot; you is plot; shame on you; i saw what you
        i know|hear ... you .. ally|talk|plot|plotted|attack|plan|betray; you .. behind my back
        you .. supposed; what was that; what happened to .. deal|ally|truce|help|plan
        ^ betrayed""",
    ),
    (
        Intent.ASK_NEWS,
        """who .. will? attack me|my; ^ is anyone|someone|@ .. attack|plot|plan|after; is i safe
        what .. you .. know|hear|seen|see; ^ have? you? hear|know any|anything|something|about|of
        any|have|what|me|split|your|latest .. news $; any|what .. news; ^ news; news on|about
        what is|was|did|does|do|have|will @|they|others|everyone; anything new|interesting|useful
        who .. is|have|you|else .. talk|talked|ally|plot|contact|comm|winning|strongest|help
        what is .. going_on|happening|new|word|latest; do you know what|who|if|whether|anything
        ^ can|should|do WE|you trust @; tell me .. @|them|others|anything|something|everything
        fill me in
        you think of|about @; who can|should i trust; what .. skald|spy ... hear|find|say|learn
        who is|will @; ^ is @ .. ally|liar|trustworthy; ^ did|have @|anyone .. say|said|tell|talk
        plan what|who|if @|they; you talked to|with; you talk to|with @; ^ is you ally .. @""",
    ),
    (
        Intent.ASK_PLANS,
        """what|who|whom|where|which ... you .. do|doing|plan|attack|give|up_to|thinking|going
        what|who|whom|where|which ... you .. move|after
        what ... your .. plan|move|orders|order|play|attack|thoughts|goal; what is plan|move|play
        any|have plan $; any plan; ^ your? plan $; tell|know|split .. your plan|move|orders
        who|whom|what|where should|do|will|can|is we; what is? now|next $; what about you $; in mind
        ^ is|will you will|plan|to? to? attack me|my|anyone|someone
        ^ is you will? attack|defend|staying|stay @? $
        ^ you plan anything|something; how .. you .. play; who is next|our|your
        what do you want|need|suggest|think|propose $; you have plan
        what is our; ^ and you $; ^ what plan; attack or defend; defend or attack; ^ plan for""",
    ),
    (
        Intent.TRUCE,
        """not .. attack|betray eachother|me|my|you|your|us; stop|quit|no_more attack|hostilities
        leave me|eachother|you|my|your .. alone|is; stay|keep out|away|off .. eachother|my|me|your
        peace between us|you; peace with you|me|eachother; spare me|my house? $
        no need ... attack; not is enemies; not want .. trouble|war; have mercy; not attack $
        neither .. attack; no quarrel|beef|need_to_attack; mean you no; hands off; not bother
        no want|reason|plan .. attack; stay on my|your side; keep peace; you is safe from me""",
    ),
    (
        Intent.REFUSE,
        """no|not .. peace|truce|ally; ally|deal|truce is over|off|dead|done|ended; call it off
        not work for me; not .. good|great|like .. plan|deal|terms|split; not .. yes $
        WE .. not .. help|attack|join|defend|give|sign|split|yes; let us not; ^ do not attack""",
    ),
    (Intent.TRUCE, "truce; ^ nap $; want|have|us|about|sign|make .. nap"),
    (
        Intent.PEACE,
        """peace; split ... pot|evenly|ways|7; end|stop|attack this? game|war|bloodshed; end this|it
        draw|tie $; call it .. draw|day|quits|game|evenly; pot each|per|evenly; settle; wrap .. up
        enough .. blood|bloodshed|war|attack; lay down .. arms|weapons|company; us|we split
        evenly split; way split; split $; end things|here|now; everyone .. get|gets|take|takes 1""",
    ),
    (
        Intent.WARN,
        """@ ... attack|betray|against|after|plot|on you|your $; not trust @|them|anything|word|what
        @ ... attack|betray|betrayed|against|after you|your; beware ... @; @ ... beware|trusted
        @ attacked; @ .. liar|plot|plotted|betray|betrayed|playing|using; watch .. @; @ can not is
        @ ... want you|your; @ .. eye|eyes|eyeing|sights; @ and @ .. ally|talk; @ is ally with @
        THEY .. attack|betray you|your; you is .. @ s .. attack; @ ... not trust; @ is up to""",
    ),
    (
        Intent.OFFER_DEFENSE,
        """i will? have? you defended; i ... defend at? you|your; i will come defend
        ^ yes defend you|your; help hold|holding your; i ... help you|your .. defend|hold
        my company .. defend; me to defend; WE .. have|watch your back; you need .. defend|help
        you want .. defend|help $
        let me .. defend; want me to .. defend; i will|can .. help .. defend; i have you $
        i ... your defend; i .. keep you|your .. safe; i ... send ... your house; i offer .. defend
        ^ need|want any? help|defend defend? $; i will|can stand guard|watch|defend
        i ... company .. help you $""",
    ),
    (Intent.THREATEN, "WE ... attack you|your; ^ attack you; watch your back; i .. take your"),
    (
        Intent.STAY_HOME,
        """^ no? sorry? i will|is|think? i? will? stay|staying|sit|sitting|turtle|turtling|holding
        ^ will? staying|stay|sit
        ^ no? sorry? i will|is? defend my_house|house|myself? $; ^ nothing much|yet? $""",
    ),
    (
        Intent.ASK_DEFENSE,
        """defend me|my|@|us; help me|my|@ .. defend|hold|survive|keep; help .. defend; under attack
        THEY|them ... attack me|my; help me at house; need your company $
        not let ... take|attack|get my|me; i|my .. is|get|getting .. attacked
        need|send|want .. defend
        i is .. in trouble|danger; my house is .. down|compromised|weak|damaged|danger|exposed|fall
        send help|company $; watch|have my back; i will die|fall|lose; come to my help; sos
        you .. defend $; need help .. house|fast|quick|holding; THEY is after me; keep me alive
        keep @ off|away; stand with me ... @; come|send ... to my house|place|side
        i need someone""",
    ),
    (
        Intent.OFFER_GIFT,
        """i ... give you|@|house|my|it|1; you can have|keep|take my|house|1|it; ^ take|have my|1
        house|@|it is yours; give for|to you; ^ here? take house; you want my|extra? house
        ^ want my|extra? house; offer you .. house
        yes my? give|house $; here is .. house|give; let me give; you can have @; you want my
        ^ yes this|my house; i want to? give|part; i ... reward you; as .. token""",
    ),
    (
        Intent.ASK_GIFT,
        """give me|us .. house|company|@|1|it|something; give .. house|@ .. me|back; give me $
        can i have|get .. house|@|1|something; i want|need|deserve .. house|give|reward; pay me
        spare|lend|owe .. house|company; in it for me; what do|will i get; return my|@
        ^ give .. house|@
        let me have; i want @ back; how|what about give; split .. with me $; give me back""",
    ),
    (
        Intent.ASSAULT,
        """attack ... @; @ ... attack; against @; take|get|taking|do|end|remove @
        help|join .. attack
        @ must|should|need|have|will to? go|die|fall|is_stopped; us|we .. attack; attack together
        @ .. is .. weak|open|undefended|next|vulnerable|exposed|easy|compromised|empty|ours|strong
        ^ how|what about @; help|join|back .. on|with|into|at|vs|versus @; take|get them
        attack them; help me take|get it; you me @ s
        ally .. on|vs|versus @; ^ @ next|first? $; stop @; send ... to|at @; death to @; help @ $
        @ ... open|empty|undefended|unguarded; ^ attack now? $; ^ go @ $; i is thinking @
        time to attack""",
    ),
    (
        Intent.ALLIANCE,
        """ally; help|defend|trust|back|for eachother; eachother back|backs; on my|your side
        you and me|i; me and you; is my|your friend; need|want friend; join me|us|you $
        ^ join me and; pledge
        WE|us .. together; swear .. oath|loyalty; scratch .. back; stand with me""",
    ),
    (
        Intent.ASK_HELP,
        "^ hello? can|will? you? help me? out? $; i? need help $; ^ help me with this",
    ),
    (Intent.HESITATE, "^ i? is|will? maybe; ^ i do not know; ^ wait|hold_on|give_me_moment"),
)
MAIN = tuple((intent, shapes(patterns)) for intent, patterns in _MAIN)
