"""The shapes of sentence that bots know. The first that fits gives the main meaning."""

from gothi_bots.understanding.shapes import in_order

MAIN = in_order("""
[ask_help]
    ^ hello? help|commands|options|instructions|rules|huh|what $; commands|phrases|keywords
    what .. i .. say|type|ask|tell|write; what ... you understand; do you understand; explain
    how do|does|can|to|should i|this|it|game? play|work|works|talk|win|use; what is rules|my_options
    ^ how do|can|to i? make|form|propose|order|offer; i do not get this|how|what; ^ i is lost
    i is new|confused|beginner|noob|newbie; what should|do|can|is i supposed_to? do
    what can you do $; i do not understand|get_it|know_what_to|know_how; how do|does .. work
    what do|does .. mean; first time playing; teach me; new here; what kind|sort ... say|ask
    what words|language|things; not know how to play
    help me? with|understand this? rules|game|controls; maybe how to play
[refuse]
    not want? to? help? you? leak; i .. stay|staying out_of|truce_on this|it|that
[warn]
    in leak ... @ .. attack|betray you|your; @ asked|want|offered|told ... attack|take your
[leak]
    leak ... @|comm|talk|their; WE|us .. leak; @ ... leak; comm|talk ... public|leaked
[apologize]
    sorry .. for|about|i|that|me .. attacked|betrayed|attack|betray|liar|last|earlier|forgot
    sorry ... did not; sorry for|about not; i did not will|mean|want; will not happen again
    ^ did not will|mean; i should not have; was .. accident|mistake
    i .. attacked|betrayed ... sorry
[accuse]
    thanks for nothing; not what|deal .. yes|deal; was not deal|plan
[warn]
    you is @ s; you|your .. on @ s list; you is them|their next; you ... attack|attacked by @
    attack from @; ^ .. @ is coming $; trust not @
[offer_defense]
    my help if THEY attack you; if THEY attack you ... i|my; you is safe with me
    MINE will ... if you is attacked; i have|help you if THEY attack you? $
[ask_defense]
    can|will i|you .. you|me|help if THEY attack me? $
[assault]
    help|back|with ... if|when|while i|you .. attack @; lend|send ... attack on? @
    ^ you AUX? attack|take @ and? i will? defend|help you; attack is @ $
    attack|take @ and .. is yours; nobody .. defend @; @ s? house? is yours ... help
[thank]
    thanks for .. help|defend|give|beware|news|ally|keeping|having|backing|house
[threaten]
    or else $; or|otherwise ... i .. attack you|your|it; or you .. die|next|dead|regret|pay
    attack|betray me|my ... i|you .. attack|die|regret|pay|dead|end|lose|make|sorry
    or|and die|suffer|face; as i say or; will not stop attack you; or split .. fate
    you will .. pay|regret|die|suffer|fall|sorry|lose|attack_for; or i will; ^ you will attack $
    you|your is .. dead|next|doomed|toast|done_for|going_down|history|attacked
    your days|end|time is; revenge|vengeance|avenge; make you pay|regret|suffer; last beware
    your house will|is .. attack|mine|fall|next; prepare to die; ^ will? die; i will end|get you
    not get away; sleep with; you have been warned|beware; do not you dare; not make me
    you had|would? better; see what happens; try that|it|me again; ^ do not betray me $
    you made enemy; means war; declare war; i will make ... you; you will not survive|last|live|see
    or you|i will; consider yourself; you is on my list
[accuse]
    ^ hello? why .. you .. attack|attacked|betray|betrayed|lie|not; why did|do not you
    you .. betrayed|attacked|promised|swore; you said|told ... would|will; how can|dare you
    you is? .. liar $; you is|have_been .. liar; ^ you? liar; you did not; i trusted you
    you not helped|showed|came|sent|kept|defended; where were|was you|your; you left|used me
    i do|can|will not trust you !enough; i do|can|will not trust you $; you can not is trusted
    i thought we were|had; hate you; you suck|lie|played; much for .. ally|word|promise|truce|deal
    we had deal|truce|ally|agreement; that|this was|is .. lie|betray; stop liar
    your word|promise|promises .. nothing|worthless; you were supposed; i know you .. plot
    you is plot; shame on you; i saw|know what you did; i saw what you
    you .. feeding|passing|telling @|them; i saw you|your; ally|friend you turned|is $
    ally you turned; i know|hear ... you .. ally|talk|plot|attack_me|plan|betray
    you .. behind my back; you .. supposed; what was that
    what happened to .. deal|ally|truce|help|plan; ^ betrayed
[ask_news]
    who .. will? attack me|my; ^ is anyone|someone|@ .. attack|plot|plan|after; is i safe
    what .. you .. know|hear|seen|see; ^ have? you? hear|know any|anything|something|about|of
    any|have|what|me|split|your|latest .. news $; any|what .. news; ^ news; news on|about
    what is|was|did|does|do|have|will @|they|others|everyone; anything new|interesting|useful
    who .. is|have|you|else .. talk|talked|ally|plot|contact|comm|winning|help
    what is .. going_on|happening|new|word|latest; do you know what|who|if|whether|anything
    ^ can|should|do WE|you trust @; tell me .. @|them|others|anything|something|everything
    fill me in; you think|make of|about @; who can|should i trust
    what .. skald|spy ... hear|find|say|learn; who is|will @; ^ is @ .. ally|liar|trustworthy
    ^ did|have @|anyone .. say|said|tell|talk; plan what|who|if @|they; you talked to|with
    you talk to|with @; ^ is you ally .. @
[ask_plans]
    what|who|whom|where|which ... you .. do|doing|plan|attack|give|up_to|thinking|going
    what|who|whom|where|which ... you .. move|after
    what ... your .. plan|move|orders|order|play|attack|thoughts|goal; what is plan|move|play
    any|have plan $; any plan; ^ your? plan $; tell|know|split .. your plan|move|orders
    who|whom|what|where should|do|will|can|is we; what is? now|next $; what about you $; in mind
    ^ is|will you will|plan|to? to? attack me|my|anyone|someone
    ^ is you will? attack|defend|staying|stay @? $; ^ you plan anything|something
    how .. you .. play; who is next|our; who is your next|attack|first
    what do you want|need|suggest|think|propose $; you have plan; what is our; ^ and you $
    ^ what plan; attack or defend; defend or attack; ^ plan for
[truce]
    not .. attack|betray eachother|me|my|you|your|us; !not stop|quit|pause|no_more attack
    ^ stop|quit|pause|no_more attack; pause|halt|suspend|no_more war
    !not leave me|eachother|you|my|your .. alone|is; ^ leave me|eachother|my .. alone|is
    stay|keep out|away|off .. eachother|my|me|your; peace between us|you
    peace with you|me|eachother; spare me|my house? $; no need ... attack; not is enemy
    not want .. trouble|war; not want attack with? you; have mercy; not attack $; neither .. attack
    no quarrel|beef|need_to_attack; mean you no; hands off; not bother you|me|eachother
    no want|reason|plan .. attack; stay on my|your side; keep peace; you is safe from me
[refuse]
    no|not .. peace|truce; not .. ally; ^ no ally; no in .. ally
    ally|deal|truce is over|off|dead|done|ended; call it off; not work for me
    not .. good|great|like .. plan|deal|terms|split; not .. yes $
    WE .. not .. help|attack|join|defend|give|sign|split|yes; let us not; ^ do not attack
[truce]
    truce; ^ nap $; ^ nap for; want|have|us|about|sign|make .. nap
[peace]
    peace; split ... pot|evenly|ways|7; end|stop|attack this? game|war|bloodshed; end this|it
    draw|tie $; call it .. draw|day|quits|game|evenly; pot each|per|evenly; settle; wrap .. up
    enough .. blood|bloodshed|war|attack; lay down .. arms|weapons|company; us|we split
    evenly split; way split; split $; end things|here|now; everyone .. get|gets|take|takes 1
[warn]
    @ ... attack|betray|against|after|plot|on you|your $; not trust @|them|anything|word|what
    @ ... attack|betray|betrayed|against|after you|your; beware ... @; @ ... beware|trusted
    @ attacked; @ .. liar|plot|betray|betrayed|playing|using; watch .. @; @ can not is
    @ ... want you|your; @ .. eye|eyes|eyeing|sights; @ and @ .. ally|talk; @ is ally with @
    THEY .. attack|betray you|your; you is .. @ s .. attack; @ ... not trust; @ is up to
[offer_defense]
    i will? have? you defended; i ... defend at? you|your; i will come defend; ^ yes defend you|your
    help hold|holding your; i ... help you|your .. defend|hold; my company .. defend you|your
    my company will|can|is .. defend; me to defend; WE .. have|watch your back
    you need .. defend|help; you want .. defend|help $; let me .. defend; want me to .. defend
    i will|can .. help .. defend; i have you $; i ... your defend; i .. keep you|your .. safe
    i .. keep THEY|them off|away; i ... send ... your house; i offer .. defend
    ^ need|want any? help|defend defend? $; i will|can stand watch|defend
    i ... company .. help you $
[threaten]
    WE ... attack you|your; ^ attack you; watch your back; i .. take your
[stay_home]
    ^ no? sorry? i will|is|think? i? will? stay|staying|sit|sitting|turtle|turtling|holding
    ^ will? staying|stay|sit !put|house|or; ^ will? staying|stay|sit put|house? $
    ^ no? sorry? i will|is? defend my_house|house|myself? $; ^ nothing much|yet? $
[ask_defense]
    defend me|my|@|us; help me|my|@ .. defend|hold|survive|keep; help .. defend; under attack
    THEY|them ... attack me|my; THEY will|want to? take|get my; not leave me .. face|to|alone_with
    help me at house; help my house; need your company $
    i need .. company|help|you|someone at house; not let ... take|attack|get my|me
    i|my .. is|get|getting .. attacked; need|send|want .. defend; i is .. in trouble|danger
    my house is .. down|compromised|weak|damaged|danger|fall; ^ can? you? send help|company $
    i is doomed ... help; watch|have my back; i will die|fall|lose; come to my help; sos
    you .. defend $; need help .. house|fast|quick|holding; THEY is after me; keep me alive
    keep @ off|away from? my|me; keep @ off|away $; stand with me ... @
    come|send ... to my house|side; i need someone
[offer_gift]
    i ... give you|@|house|my|it|1; you can have|keep|take my|house|1|it; you can keep @
    ^ take|have 1|my_house|my_spare|my_extra|my_@; house|@|it is yours; give for|to you
    ^ here? take house; you want my|extra? house; ^ want my|extra? house; offer you .. house
    yes my? give|house $; here is .. house|give; let me give; you can have @
    you want my !company|help; ^ yes this|my house; i want to? give|part; i ... reward you
    as .. token
[ask_gift]
    give me|us .. house|company|@|1|it|something; give .. house|@ .. me|back; give me $
    can i have|get my|your? house|@|1|something; can i have|get .. house
    i want|need|deserve .. house|give|reward; pay me; ^ spare|owe .. house; ^ spare company $
    you .. spare|lend|owe .. house; owe .. company; in it for me; what do|will i get; return my|@
    ^ give .. house|@; let me have; let me get|take 1|house; i want @ back; how|what about give
    split .. with me $; give me back
[assault]
    attack ... @; @ ... attack; against @; take|get|taking|do|end|remove @; help|join .. attack
    @ must|should|need|have|will to? go|die|fall|is_stopped; us|we .. attack; attack together
    @ .. is .. weak|open|undefended|next|vulnerable|easy|compromised|empty|ours|strong
    ^ how|what about @; help|join|back .. on|with|into|at|vs|versus @; take|get them; attack them
    help me take|get it; you me @ s; ally .. on|vs|versus @; ^ @ next|first? $; stop @
    send ... to|at @; death to @; help @ $; @ ... open|empty|undefended; ^ attack now? $; ^ go @ $
    i is thinking @; time to attack
[alliance]
    ally; help|defend|trust|back|for eachother; eachother back|backs; on my|your side; you and me|i
    me and you; is my|your friend; need|want friend; join me|us|you $; ^ join me and; pledge
    WE|us .. together; swear .. oath|loyalty; scratch .. back; stand with me
[ask_help]
    ^ hello? can|will? you? help me? out? $; i? need help $; ^ help me with this
[hesitate]
    ^ i? is|will? maybe $; ^ i? is|will? maybe !i|no|yes; ^ i do not know
    ^ wait|hold_on|give_me_moment
""")
