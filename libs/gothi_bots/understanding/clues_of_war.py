"""Evidence, from anywhere in a line, that it is about marching, guarding or enmity."""

from gothi_bots.understanding.shapes import by_intent

CLUES = by_intent("""
[assault]
  1: @
  1: attack|against|vs|versus|v|war; take|taking|get|on|at|upon|into @; company ... @ s; @ s house
  1: WE|us|our|together; with me; you in|down|game|up_for $; want to; thoughts
  1: weak|strong|big|powerful|easy|problem|ahead|winning|leading|leader|empty|open|undefended
     ravens|fire|flames|blood|dead|die|dawn|visit|lesson|alone|# house
  1: lead|leads|leading; MINE|YOURS AUX? attack|help; my|your attack|help; need .. help|company
     someone .. to|should|must; time to|we|for|@
  2: let us .. attack|take|get|go|pay|teach|stop|do|make ... @|them|it|their; ^ thinking @
     @ ~ we .. them; @ is weak $; instead of @ ~ @; @ attacked ~ i will have|take|attack; ^ let @ s
     @ s house for me; @ .. doomed; @ ... stopped; @ is mine; let us do @; ^ @ $ ~ us|we; stop @
     ^ go @ $; WE AUX .. bring|put|drive|make|teach|show|pay|cut @; ^ not @ , @; ^ @ , you and me
     is my second; @ ~ let us .. attack|take|get|go|pay|teach|stop; we AUX .. attack|take
     ASK we .. attack|take|pay; @ ~ attack|take .. together
  3: MINE AUX? attack|take|taking|lead ... YOURS AUX? help|back|join !me_defend
     MINE AUX? attack|take|taking|lead ... YOURS AUX? help|back|join $
     YOURS AUX? attack|take|lead ... MINE AUX? help|back|join|behind|have_your_back
     attack @ ... i have your back; lead ~ behind|help|join you; help|against ... my attack
     ^ me @ , you help; ^ you @ , i|me help
  5: is yours ~ i will only? help; i .. sending|going|try .. at|for @; @ s house ... need your help
     i sail|go|march|ride|head for|to @; think about|of .. attack .. @
     help me on|at|against|with|vs @; @ .. not .. defend|help @
     @ attacked ~ let us .. return|pay|attack|get; ^ join|help|back my attack; ^ we attack @
     vengeance|revenge on @; my second against|on @; what do you say .. attack .. @
  8: lend me 1|#|company|your_company|a_company for|against @
 -3: attack|after|against|on me|my_house|you|your_house|eachother; @ .. at my house; give from me
     you can keep @; nobody .. take|takes|attack your
     @ .. telling|betray|playing|using .. you|everyone; help you at house; not attack $; by @
     @ will not get|take|attack your; sorry me; if i were you; @ .. promised|told .. you
     i gave my word; ^ what is about
 -3: @ s company .. next|near|close|outside; me .. at house
 -3: help you|me at house; your house .. defended; ^ ASK? you attack anyone|someone; not worry
 -5: ally and attack everyone; if THEY attack $; your house will? attack; why did you
     WE .. not .. attack|help|join; my back on @
[ask_defense]
  1: my house; at house; my defend; i is .. open|alone|weak
  1: help|defend; your company; send; need you; you come; lend me
  1: THEY|them|company|wolves|enemy ... attack|after|on|at|against|circle me|my
     i is|will .. scared|worried|afraid|surrounded|vulnerable|doomed|dead|desperate|toast|cooked
     i .. get|getting|is .. attacked; my house ... attack|attacked|down|fall|risk|weak|open|empty
     i can not hold|survive|defend; i is .. trouble|danger; survive|alive; i will .. die|lose|fall
  2: defend|hold|watch|watching|keep|holding .. my house; keep .. off my|me; let me die|fall
     my house will|can not stand|hold|last|survive; need your company .. defend; help my defend
     fear|afraid|worried for|about my; keep watch with me
     @ s company .. next|near|close|outside|at .. me|my; help|back me .. at house
     company ~ ^ help me $; i is|will getting|get attack; ^ come quickly|quick|fast|now
     you see that ... not .. my house; company|THEY .. heading|coming|marching my way
     help my company .. defend|hold; ^ any spare company; ^ defend me $
     i .. expecting .. attack|company|trouble; they|@ .. at house $; not let my house
     can not hold|defend|survive .. alone|myself|them|own; with me at my house; my last house
     your company .. with|beside|near mine|me; enemy .. at my; ^ bring|send your company
     need someone .. house; wolves|enemy .. my house; i .. get|have defend; your company .. my house
     need|use .. defend; help me .. defend|hold; i need you $
  5: THEY|them .. attack|after|on|against|at me|my_house ~ help|defend|send|need
     THEY .. coming ~ can not hold|defend; ^ help $ ~ THEY .. at house|my
     help|defend ~ THEY .. attack|after|at me|my_house; my house will .. unless you
     ASK you .. defend|watch|hold my house
 -2: my defend .. you|yours; your house; my attack; i .. attack @
 -4: not .. defend @; if ... your company
 -4: yes help? defend
[offer_defense]
  1: your house; your defend; your side; your back
  1: help|defend|hold|holding|safe; my company; i .. send|spare|free
  1: if you want|need|like; want me|them|help|my; ^ need|want; let me; will i; i can|will !remember
  2: MINE|me|them|yes .. defend|watch|hold|keep .. you|your_house|your_defend; i .. there for you
     ^ yes help? defend; i have your house; your house .. defended $; ^ have your back
     whoever|anyone|they .. attack you .. must|have_to|answer|answers; get|go|pass through|past me
     my defend .. you|yours; nobody .. takes your; i .. help you at house
     i can|will spare|send|lend .. company; if you .. pressure|trouble|danger
     will i send|defend|help|come; THEY will not get|take|attack you|your; no attack .. to you|your
     nobody .. attack|take you|your; if THEY .. tries|try|attack|come|comes ... you ~ i
     i will? send help|company; say word ~ defend; my company ... to|at|for you|your_house
     my company is yours; i will not let .. you|your|them; i .. offer|lend|send you .. help|company
     want help holding|hold|defend
  5: THEY .. attack you ~ i can|will .. send|help|defend|come; THEY .. attack you ~ want|need help
     you ~ ^ yes help? defend; i .. see that nobody|no|your
     you defended|helped me ~ let me .. return|do; @ .. your house ~ will i send|help
     THEY .. attack you ~ want me|my; if THEY ... you ~ i will is there
 -3: i .. not help|defend; i will defend $; need my company; ^ can not
 -3: attack|take|against|on|taking @; attack|take|want your house; your attack; my house
 -3: i will not come|go|set
 -3: ashes|ash|flames|fire
[warn]
  1: @
  1: @ ... you|your|yourself; you|your|yourself ... @
  1: beware|liar|plot|betray|betrayed|problem; you know $; if i were you; between us
     you should know
     @ .. said|told|asked|say|says|tells|telling|offered|asking|tried|trying|bragging|talk
     i hear|saw; word is; skald .. @
  2: @ ... attack|betray|against|after|take|want|eyeing|on|at your_house|you; not trust @
     @ s company .. near|close|outside|coming|moving|marching|gathering
     @ s promise|promises|word|words|oath|oaths|offer|smile|tongue; not fall for @
     trap|ruse|bait ~ @; @ ~ is trap|ruse|bait
     @ ... not .. keep|honour|honor|help|defend .. you|promise|word
     @ .. telling|saying|says|said|calls|called ... you; @ .. betray|playing|using you
     if i were you; playing .. us|you|sides; @ .. promised|told|tells you
     @ ... meant|aimed for|at you; @ ... not .. friend|honest|trust|good|trusted
     my|your back on|to|around|with @; @ ... knife
     @ is|will .. coming|playing|gathering|up_to|trouble|bad|enemy|using|massing|recruiting
     @ .. offered|promised me your
 -2: let us; ^ ASK|WH .. @; you told|gave|helped|sided|promised; i .. attack you; thanks for
 -4: and we will; will i send|help; @ betrayed .. me|us; i can|will .. send|help|defend|give
     if you do not; but ~ ally $
 -4: ^ yes help? defend
 -4: @ .. attack|attacked|eyeing|after|on my house; @ been eyeing me
 -4: help my house|defend
[threaten]
  1: if you; unless you; or; again; 1 more; ^ try|keep|do_that|attack_me|betray_me|help_@|join_@
  1: MINE will|is .. attack|end|take|make|come|show|tell|turn; i swear|promise
     ashes|ash|grave|bones|skull|ravens|blood|head|wrath|mercy|last|pay|regret|consequences
  2: MINE AUX .. attack|take|end you|your; you|your is next|dead|done|mine|nothing|gone
     and i will attack|take|end|make|have; you will .. regret|pay|suffer
     i will remember this|that ~ company; your house will? attack; enemy of me
     see that you .. lose|die|fall|pay; pray ... i|my; pray that i; you would is wise
     i will ... you|your .. ravens|ground|ashes|dogs|wolves|grave; last thing you; set .. foot
     think carefully|twice|hard; choose wisely|carefully; you will is sorry; shame if; try|test me
     and see|hear $; war $; enemy $; i dare you; your house .. ashes|ash|fire|flames
     you .. wish you; you will is next; i will not sorry
  5: if|unless you ~ i will|is .. attack|take|end|make you|your|yes; and you|your is? next
     and we will .. attack you; and i will|is .. attack|take|end you|your
     if you do not ~ i will !not; or i will|is .. attack|take|tell|join|help
 -3: i will not attack|take; i will .. defend|leave you|your; if i fall|die|lose
[accuse]
  1: you|your .. told|gave|helped|sided|joined|left|stayed|sold|sent|leaked|said|went|knew|were|was
     you have? been; you did; you promised|swore
  1: my back; our plan|deal|ally|truce|secret; your word|promise|promises|oath|help; did not you
     betray|betrayed|liar; i was|had .. trust|counting|trusted; instead; how can; supposed; wow
  2: you told|gave|sold|leaked|showed .. @|our|my|everything; you helped|joined|sided .. @
     ^ you attack|attacked me|my; it was you; you who; you .. playing|using|used|played me
     you .. leaked|ignored|stayed|vanished|changed|failed; you have been .. me
     your word|promise|promises|oath|oaths .. worth|nothing|worthless|wind|empty
     nice|great|lovely betray; you stayed house; i was trust|counting; i thought you; you did|done $
     ^ nice betray; your company .. not .. came|showed|arrived; where was|were .. help|company
     ^ liar $; explain yourself|why|that; why was|were|is your company
  5: ^ why was|were|did|have you|your; you is 1 who; i saw|read leak; admit it
     ^ you is ally|plot|talk .. @; you were|was|have_been .. ally|plot|talk|liar|help ... @
     was not you $; did not you $
 -2: ^ WH|ASK .. you .. hear|know|think; thanks for !nothing; sorry
[leak]
  1: comm|talk|saying|say|writing|telling; eachother|between
  1: public|paper|newspaper|saga_times|times|everyone_to|everyone_can|read|light|open|blow
  1: @ and|,? @
  2: leak|leaked; world|everyone|table|island|others to? see|read|hear|know what @
  5: leak ~ @ and|,? @; @ .. @ ~ leak; world|everyone|table|island to? see|read|hear what @ ... @
 -3: you leaked; they been|is leak; i saw|read leak; not .. leak; how|what do|does|is .. leak
 -3: in leak
""")
