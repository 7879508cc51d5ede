"""Evidence, from anywhere in a line, that it is a friendly offer, a question or an answer."""

from gothi_bots.understanding.shapes import by_intent

CLUES = by_intent("""
[alliance]
  1: eachother; together we; WE|us ... same|loyal|side; bound|bind|sworn|kin|oaths|oath|brothers
  1: to end; whole game; rest of game; long term|run|haul; go far; from now on; stronger
  2: ally; you and i|me; me and you; us 2; 2 of us; final 2; you help me ... i help you
     help|defend|back eachother; someone i can trust; let us is as 1|2
     your .. is mine ... mine is yours; need|want .. friend; our .. interests; make it official
     2 is stronger|better; walk|ride ... with me $; we|us|want_to ... together $
     swear .. oath|oaths|loyalty|fealty; 1 fate|banner|house $; your enemy .. my enemy
     my enemy .. your enemy; call me sister|brother|friend; i trust you $; we .. together
     together we; loyal ... loyal; watch|have your back ... watch|have mine|my
     our house|fates|families|banners .. 1|joined
  6: watch|have|defend your back ... watch|have|defend mine|my_back; i defend you ... you defend me
     watch|have|defend my back ... watch|have|defend yours|your_back
 -3: ^ @ $; with me at; ^ WH|ASK .. @; @ and @ .. ally; @ is .. ally; you were|was .. ally
     not|no .. ally
 -3: @ attacked
 -3: @ ~ them .. together; you is ally @
 -5: we had|were|yes truce|ally; broke|betrayed our
[truce]
  1: for turn|while|now|#_turn|#_turns|few|couple|#_rounds; until; between us|you|your|our
  1: stop|quit|pause|no|not|neither .. attack|feud|war; feud
  2: truce; sheathe|sheathed; no company|blood ... between; cool it|off|down; out of eachother
     our company .. sleep|rest|idle; not attack either; quiet|calm .. between
     ignore|avoid eachother; put up|down|away|aside your|our|my company; lower .. company
     call off .. war|feud|attack; end our .. war|feud; no interest in your
     our company .. elsewhere|away|apart
     stay|keep off|out|away|clear .. your|my|mine|you|me|eachother; leave .. you|me|mine alone
  3: not attack you|your ~ not attack me|my|mine; not attack me|my ~ not attack you|your|yours
     we ... elsewhere; no|not ... your house ~ none|no|not .. mine|my; let us ... elsewhere
     stop|not|quit attack eachother; sheathe|sheathed ... eachother|between
  5: leave you|your ... leave me|mine|my; leave me|my ... leave you|yours|your
     i will not ... your ~ if you .. stay|keep|not
     keep|stay .. off|out|away .. your|you ... keep|stay .. off|out|away; not is ally ~ not attack
     not ... company ... eachother
 -5: we had|were|yes truce|ally; broke|betrayed our
 -5: ^ deal|yes , do not betray
[peace]
  1: everyone|table|survivors|remaining; nobody .. win|winning; terms|vote|sign|proposal
  1: tired|weary|sick|enough|dragging|forever|bored; evenly; althing; split
  2: peace; pot; split .. it|everything; game .. over|end; end|ending .. game|war|it|here
     done with it|war|this $; for|about ending|end this; # # split; split # #; war .. end
     each take|get|gets; fair split|part; run its course; attack here; talk terms
     WE|us .. stop|end|quit $; everyone .. win|wins|walks|lives; cash out; settle; call it $
 -3: no|not .. peace; ^ not for; keep your
[ask_gift]
  1: house; 1 of your|yours|them|those|house
  1: give|spare|owe|earned|deserve|reward|payment|split|fair; should is mine
  1: can i have|get; to|for me $; give|pass|send|toss me|us; ^ have spare
     i have none|nothing|no_house; ^ give $; i .. like|want|need|take .. house|1; should is mine
     my house back; i helped you
  2: i want .. house back; ^ give it|them? back? $; you gave|give me .. house
  4: you have .. house ~ split|give|spare|1 $
 -3: my spare|extra; 1 of mine|my; is yours; attack|defend; give you; to you $; my company
     your company; part with
[offer_gift]
  1: house; 1 of mine|my
  1: give|spare|extra|offer|part|sweeten|token|reward|payment|present|compensation|faith
  1: is yours; you can have; to|for you $; give you; want|take|have 1|it|my|house $; would house
  2: take|have|want|like 1 of mine|my; want|take|have my spare|extra|second; i .. offer|pay .. house
     give from me; house .. as give|token|reward|thanks
     ^ you? want|like|need free|another|new|extra|second house
     i have .. house ~ you .. take|want|have|like 1
 -3: give me; can i have; attack|defend|lead; should is mine; for me $; 1 of your|yours
     i want .. back; i want @; would have
[ask_plans]
  1: ^ and? WH|ASK|any|anything|you_have
  1: your .. plan|orders|company|move|moves|game|thoughts; lined up; you .. decided
     you .. doing|going|heading|headed|sending|marching|thinking|up_to; what .. we; ^ thoughts $
     orders|plan $; on your mind; you attack anyone|someone; in store
     you .. leaning|ordered|ordering|aiming
  2: telling|tell|know|ask|wondering me? WH you|your; any|your orders; ^ what have you plan
     ^ WH ASK? you .. eye|eyes|sights|eyeing; ^ is you plan anything|something; made up your mind
     ^ WH orders|order|company|attack ASK you; ^ ASK? you attack anyone|someone
     ^ is you will .. house|sit|stay|defend|move; ^ how is you playing
     ^ ASK? you .. doing anything|something; ^ do you plan; ^ ASK you .. staying|stay house
     you .. picked|chosen|chose|decided|settled|ordered .. attack|yet|orders|move|anything
  3: you .. attack|going|marching|staying|stay|defend .. or .. staying|stay|sitting|defend|attack
     ^ staying|stay|attack|defend .. or .. going|attack|staying|defend|out; ^ where do|will you
     ^ WH .. your company; ^ WH ASK you .. attack; what is your game
 -3: think about|of .. attack; i .. attack; help me|my; ^ ASK you help|join|defend; how is your game
 -3: you did
 -3: what do you say to; others|everyone|they|@ is plan|doing
[ask_news]
  1: ^ and? WH|ASK|any|anything|know|hear|seen; tell me; curious|wondering
  1: hear|know|news|seen|learn|said|say|saying|telling|told|talk|talked|mention|mentioned|report
     others|everyone_else|people|else|of_them|situation|happening|happened|read_on|think_of
  1: ^ and? WH|is|did|have|do|any|anything .. @|others|skald|anyone; about me|@
     ^ who|which .. ally|side|liar|i|attack_me
  2: ^ have|did|do|is|was @ .. said|say|tell|told|talk|ask|asked|approached|contacted|reached|plan
     ^ who .. talk|contact; ^ have you .. talk; ^ what is about @; ^ who|which ... liar|plot
     any news|word; do you know ... @; what .. others|everyone .. up|do
  4: ^ have|did|is anyone|someone .. mentioned|said|talk|talked|asked|plot|plan
 -2: ^ WH about|if ... attack|we; ^ ASK we; i AUX attack; ^ ASK you help|join|attack
 -3: think about .. attack; what .. can i say|type; what is skald for; how do|can i
     what do|does|can skald do
 -3: ^ do you talk
 -3: ^ how|what about @; as i say
 -3: ^ is you plan
[ask_help]
  2: how|what|explain ... rules|skald|pledge|comm|bot|commands|button|controls
     ^ is you bot|human|ai; what is i meant|supposed|doing; what .. point|goal|plan of game
     how many turns|rounds|pot; what is skald|leak|pledge; help me understand
     what .. can i say|type|ask; maybe what i|to; what .. i is doing
     first game|time ... how|what|help|tips; ^ help me? $; what ... i .. say|type|ask
     how do|can|does i|this|you_play; tips|tutorial|confusing|confused
     what is house|company|difference; what happens if|when; how .. work|works
  2: how do|can i .. help|attack|defend|ally|leak|give|peace|order|propose|make|send
     how do|does help|attack|defend|ally|leak|peace .. work; what do|does|is leak|help|ally do|mean
  3: maybe what i|to; what .. can i say|type|ask; what do|does|can skald|pledge|company do
 -2: @; your skald
 -2: house ~ help me
[refuse]
  1: sorry|thanks|yes|tempting|like|want ... but; ^ sorry , !i_is_sorry; afraid|unfortunately
  1: i can|will not $; i can not; ^ not; ^ can not
  2: ^ no $; not .. interested|keen|comfortable|doing|happen|happening|today|this_time|risk|buying
     not see what|why|how|point; i will not do it|that|this
     is foolish|stupid|suicide|madness|dumb|silly; i .. prefer|rather .. keep|stay|hold
     keep|keeping my company .. house; not trust you enough
     not .. interest|benefit|wise|smart|fan|convinced|sold|feeling; do not like it|that|this
     need my company; ^ can not $; i will no; ^ committed; i is no; busy; elsewhere; someone else
     turn it|you|that down; without me; on your own; ^ pass $
     i|my ... committed|promised|spoken_for|needed; can not spare|afford|commit|risk|do; i will pass
     not worth; nothing in it for me; i must no; i is out $
  8: pick|choose|name|try someone else; ^ can not $ ~ next time
  4: but , .. no|busy $; but , i can|will not $; but , i .. committed|promised|need_my|pass
     i .. gave my word to; i .. promised @|my_company
 -2: no company|blood|attack|house|plan|comm; not no; not .. without you; can not argue|wait|say_no
 -4: not do it alone; can not .. alone|myself
[agree]
  1: ^ yes yes? $
  2: ^ deal|done $; i will do it|that; convinced|persuaded; can not argue|say_no; it|that is settled
     sounds .. good|great|fair|yes; that|it will do; that|it is good|great|perfect|fair|yes $
     you have deal; me in $; same thing|plan $; i will is there; was thinking same|that; great minds
     orders|order .. in|set|locked|submitted|placed $; locked in; same page
     you have my oath|company; let us do it|that|this; i is in $; works $; you win $
     it will is done; you have yourself deal
  5: ^ deal , do not
 -2: i is down to|1|#; yes ... but; yes no $
 -5: no $; ^ not $
[apologize]
  2: on me $; my .. fault|mistake|bad; should not have; was wrong|mistake|accident; ashamed|wronged
  2: i know i; i .. betrayed|attacked you ~ sorry|not; not happen again; sorry about|for|i
 -3: sorry for|about .. delay|wait|late|slow
[thank]
  2: without you $; you kept|held|came|showed; not forget ... help|this|kindness; you is legend
     remember this|it ~ friend; owe you; mvp|goat|clutch|hero|legend; means lot
 -2: thanks ... but
[greet]
  2: good morrow|to_meet|to_see; hello ~ first time|comm; ^ hello $ ~ meet|finally
""")
