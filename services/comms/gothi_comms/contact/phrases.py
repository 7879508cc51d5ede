"""How people give a name on another service, or invite someone there.

These match a line in lower case in which a capital stands for each word of a class: C a chat or
mail service, M other media, A a service whose name is a common word, V a still vaguer one, U what
looks like a username and, for `NAMED` alone, O a made-up word.
"""

import re


def _either(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns))


_WORD = r"[\w'@.-]{1,40}"
_FEW = rf"(?: {_WORD}){{0,3}}"
_END = (
    r"(?: ?$| ?[,.;!?)]| [:(<-]| (?:if|and|so|then|too|now|instead|later|tonight|after|as|btw|pls"
    r"|please|ok|okay|lol|when|where|we|let'?s|quick|thanks|thx|tho|though|yeah)\b)"
)
_ON = r"(?:on|via|over|through|thru|using|by)"
_I_AM = r"(?:i'?m|i am|it'?s)"
_YOU = r"(?:you|u|ya)"
_YOUR = r"(?:your|ur|yer|yo)"
_LET_US = r"(?:let'?s|we (?:can|could|should)|(?:can|could|shall|should) we|wanna|want to)"
_GIVE = r"(?:what'?s|what is|wats|give me|gimme|send(?: me)?|drop(?: me)?|share|i (?:get|have))"
_ID = r"(?:user ?name|handle|id|tag|nick|nickname|account|acct|profile|alias)"
_DETAILS = rf"(?:{_ID}|name|user|number|address|addy|server|link|invite|group|channel|code|page)"
_PRIVATE = (
    r"(?:user ?name|gamer ?tag|ign|screen ?name|socials|(?:friend|invite|meeting) code"
    r"|(?:V|cell|mobile|telephone) (?:number|no\b|#)|contact (?:details|info))"
)
_BEFRIEND = r"(?:add|find|dm|pm|message|msg|follow|ping|reach|contact)"
_REACH = (
    rf"(?:{_BEFRIEND}|txt|hit|call|ring|write|look|catch|meet|join|search|friend|get|shoot|send"
    r"|drop|invite|poke|buzz|tell|talk|V)"
)
_TALK = r"(?:talk|chat|speak|discuss|coordinate|continue|connect|plan|plot|negotiate|sync|hmu|dms?)"
_NO_NAME = (
    r"(?!(?:against|down|broken|not|off|on|in|closed|private|full|dead|out|so|too|none|a|an|the"
    r"|with|just|still|really|empty|banned|slow|secret|bad|weak|gone|\w{2,12}ing)\b)"
)

IDIOM = _either(  # on the line itself, before any capital stands in it
    r"\b(?:sow\w{0,3}|spread\w{0,3}|(?:seeds?|apple|talk|bit) of|caus\w{1,3}|stir\w{0,4}(?: up)?"
    r"|breeds?|creat(?:es|ing)|brings?|much|such|leads? to|ends? in|enough)"
    r"(?: some| more| the| a little)? discord\b(?!\W{1,3}(?:is )?U| server)",
    r"\bdiscord (?:between|among|amongst|within|with|in (?:the|our|their))\b",
    r"\b(?:play|plays|played|playing|bought|got|watch|watched|watching|saw)(?: [\w']{1,20}){1,3}"
    r" on (?:steam|xbox|playstation|youtube|twitch|tiktok|reddit)\b(?!.{0,20}\b(?:as|add|me)\b)",
    r"\binsta[ -]?(?:kill|win|los|dead|die|ban|ready|accept|betray)|\b(?:chain|ring) mail\b",
    r"\b(?:signal|messenger|line|session|element|threads|teams|wire) (?:from|of|fire|that)\b",
)

GIVEN = _either(
    # @raven_77, u/raven, r/ravens is where I am, skype live:raven
    r"@ ?U|(?<![\w/])u/(?:U|(?!everyone|hallgerd)[a-z]{7})|/u/\w|\bC live:\w",
    r"(?<![\w/])r/[a-z]{4}.{0,40}\b(?:me|i)\b",
    # raven_77 near any word for a service
    r"\b[CM]\b[^.!?]{0,60}U|U[^.!?]{0,40}\b[CM]\b|\bC\b.{0,30}U\W{0,3}$",
    rf"\b(?:(?:{_ON}|have|got|use) A|app|sites?|{_ID}|google|{_BEFRIEND} me)\b.{{0,60}}U",
    rf"U.{{0,40}}\b(?:app|sites?|{_ID}|google|at (?:the )?V)\b",
    rf"\b[AV](?: {_DETAILS}| me(?: at| on)?)?(?: is| as| at|'s|,? {_I_AM})?\W{{1,4}}U{_END}",
    rf"U\W{{1,3}}(?:over )?(?:on|at|via) [AV]\b|U \([AV]\)|\b{_I_AM} U (?:on|over) ",
    # look up raven_77, raven_77 everywhere, invite code Xy12
    r"\b(?:hmu|i go by|known as|search|look (?:up|for)|add|follow|dm|my name|same name|online"
    rf"|elsewhere)\b{_FEW}\W{{1,4}}U{_END}",
    rf"U{_FEW}\W{{1,3}}(?:everywhere|elsewhere|online|on (?:all|every|most|any)|{_BEFRIEND} me"
    r"|look me up|hmu|is my name)",
    rf"\b(?:{_PRIVATE}|room code|server code)\W{{1,3}}(?:is )?(?:U|[a-z]{{1,4}}\d)",
    # my discord is raven, discord: raven, steam id raven, my name on steam is raven
    rf"\bmy (?:[CM](?: {_DETAILS})?|A {_ID}|{_PRIVATE}|handle)(?: is|'s| ?[:=-])"
    rf" ?{_NO_NAME}[\w\"'(+@]",
    rf"\b(?:[CM](?: {_DETAILS})?|[AV] {_ID}|{_PRIVATE}) ?(?:[:=]|-?>| -) ?{_WORD}{_END}",
    rf"(?:^|[.,;!?] )[CM] ?: ?{_WORD} {_WORD}$",
    rf"\b(?:[CM] {_DETAILS}|[AV] {_ID}) (?:is )?{_NO_NAME}{_WORD}{_END}",
    rf"\b(?:{_ID}|name) on [CMA] is {_NO_NAME}|\b(?:is|that'?s|here'?s) my [CM]\b",
    # I'm raven on discord, on discord as raven
    rf"\b(?:{_I_AM}|i go by|they call me|known as) {_NO_NAME}(?:{_WORD} ){{1,3}}(?<!ing )on [CM]\b",
    rf"\b(?:on [CMA]|[io]n the (?:\w{{1,20}} )?C),? (?:as|under|i'?m|i am|i go by) {_NO_NAME}\w",
    # same name on discord
    rf"\bsame (?:name|{_ID}){_FEW} (?:on (?:[CMA]|all|every)|everywhere|as my [CM])\b",
    rf"\b[CMA]\W{{1,3}}(?:is (?:the )?)?same (?:name|as|{_ID})\b",
)

NAMED = _either(
    # telegram ravenfeeder, on discord ... ravenfeeder
    rf"\b(?:(?:{_ON}|my|got|have|of) [CM]|[CM] (?:{_DETAILS}|me))\b.{{0,50}}\bO{_END}",
    rf"\b[CM]\b{_FEW}[,:] O(?:$| if| :)",
    rf"\b[CM]\W{{0,3}}(?: is| as| at| under|'s)?\W{{1,4}}O(?:{_END}| \w)",
    rf"\b[CM]\b.{{0,50}}\b(?:(?:{_I_AM}|as|under|called|name is|add|search|for) O\b(?! \w{{4}})"
    r"|O there)",
    # ravenfeeder on discord, I'm ravenfeeder ... discord
    rf"\bO\b{_FEW}\W{{1,3}}(?:on|at|via|@) ?(?:the )?[CM]\b|\bO\W{{1,4}}[CM]{_END}",
    rf"\b(?:{_I_AM}|as|at|add) O\b.{{0,40}}\b[CM]\b|\bO (?:on|via) A{_END}",
    r"\b(?:i'?m|i am|V) (?:at )?O on (?:V|the (?:google|usual))\b",
    # my snap is ravenfeeder
    rf"\b(?:my A(?: is|'s)?|A ?[:=-]|[AM] (?:at )?me(?: at|,)?|on [AV](?:,| as| under|,? {_I_AM})"
    rf"|on A|^A|[AV] {_DETAILS}(?: is|:)?) ?O{_END}",
    # username ravenfeeder, add me: ravenfeeder, ravenfeeder everywhere
    r"\b(?:user ?name|handle|nick|user|gamertag|ign|my tag)(?: on \w{1,20}|(?: over)? there)?"
    rf"(?: is|'s| ?[:=])? O{_END}|\bO is (?:my (?:name|user ?name|handle)|the name\b.{{0,20}}[CM])",
    rf"\b(?:{_BEFRIEND} me(?: at| as| under|:)|me up\W{{0,2}}|hmu(?: at)?|i go by) O\b",
    r"\b(?:search(?: for)?|google|look up) \"?O\b.{0,40}\b(?:find me|that'?s me|contact|blog)",
    r"\bO (?:everywhere|on (?:everything|all|every|most))\b",
)

INVITED = _either(
    # add me on discord, find Bob Smith on facebook, call me on my cell
    rf"\b(?:{_REACH} (?:to |with |for )?(?:me|us|{_YOU})|hmu|reach out){_FEW}"
    rf" (?:(?:{_ON}|at|in) (?:my |the )?C|{_ON} [MA])\b",
    rf"\b{_BEFRIEND} me (?:on|via) V{_END}|\b(?:call|V|ring|reach) me on my (?:cell|mobile|V)\b",
    rf"\b(?:add|find|follow|search|look (?:for|up)|friend) {_NO_NAME}(?!it\b)(?:{_WORD} ){{1,4}}"
    r"on [CM]\b",
    rf"\b(?:on|my|have|got) [CM]\b.{{0,30}}\b(?:{_BEFRIEND} me|hmu)\b(?! here| in)",
    # let's talk on telegram, discord would be easier
    rf"\b(?:{_TALK}|move|switch|hop|jump|(?:take|do|doing) (?:this|it)|meet)(?: {_WORD}){{0,4}}"
    rf" (?:{_ON}|to|onto|in|into) (?:a |my )?C\b",
    rf"\b{_TALK}{_FEW} {_ON} [MA]\b|\b(?:on|have|use) [CA]\b.{{0,30}}\b(?:talk|chat) there\b",
    rf"\b(?:switch|hop|jump|(?:move|take) (?:this|it)){_FEW} (?:to|onto|on|on a) [MA]{_END}",
    rf"\b(?:go|come|get|head)(?: over| on)? (?:on|to|onto) C(?! and){_END}",
    rf"\b(?:easier|faster|quicker|safer|better){_FEW} {_ON} C\b|\b{_LET_US}(?: just)? (?:use )?C\b",
    r"\bC(?:'s| is| would be| will be) (?:\w{1,9} )?(?:easier|faster|quicker|safer)\b",
    # do you have discord? discord?
    rf"\b(?:{_YOU} (?:have|got|use)|^got(?=.{{1,30}}\?)|anyone (?:have|got|use))(?: an?)? C\b"
    r"(?! from| with| notif| remind)",
    rf"\b{_YOU}(?:'?re)? (?:on|use) [CMA]{_END}|\b{_YOU} (?:have|got) M ?\?",
    r"(?:^|[.,?!] )(?:(?:or|maybe|got|how about|what about) )?C"
    r"(?: or [CMA]| maybe| perhaps| instead| anyone)? ?\?",
    # what's your insta, give me your number and I'll call you
    rf"\b{_GIVE} {_YOUR} (?:[CM]|A {_ID}|{_PRIVATE}|handle(?! on)|digits|cell)\b|\b{_YOUR} C ?\?",
    rf"\b{_GIVE} {_YOUR} number\b.{{0,20}}\b(?:(?:call|V|ring) {_YOU}|texting|C)\b",
    r"\b(?:swap|exchange|trade) (?:C|V numbers|handles|usernames|socials)\b",
    # I'm on discord, whatsapp me, join my discord, I made a telegram group
    rf"\b(?:i'?m|i am|i'?ll be|we'?re both) (?:also |always |usually )?on [CA]{_END}(?! much)",
    r"\bC me\b|\b(?:send|shoot|drop) me an? (?:C|[MA] (?:dm|message|request|invite))\b",
    rf"\b(?:join|add|check|follow|here'?s|dm|message) (?:my|our) (?:[CM]|A {_DETAILS})\b"
    r"(?<!check my C)",
    r"\b(?:made|make|set up|start|started|have) (?:us )?an? (?:private )?"
    r"[CA] (?:server|group|room|channel)\b",
    # look me up, let's talk outside the game
    r"\bgoogle (?:me|my name)\b|\blook me up\b(?! and down)",
    rf"\b(?:{_LET_US} (?:{_TALK}|take this|move this)|{_BEFRIEND} me){_FEW} (?:outside|off)"
    r"(?: of)?[ -](?:the |this )?(?:game|site|platform|app)\b",
)

DISOWNED_BEFORE = re.compile(
    r"(?:(?<!why )\b(?:not|never|cannot|no way|stop|(?:do|does|did|wo|ca|would|should|must)n'?t)"
    r"|\b(?:they|he|she|asked|asks|said|says|forbidden|illegal|cheating|rules))"
    r"(?: (?!but\b|so\b|just\b)[\w']{1,20}){0,4}:? \"?$"
)
"""An invitation that is refused, forbidden or someone else's: `I won't`, `I bet they`."""
DISOWNED_AFTER = re.compile(r"[\w' ]{0,20}(?:against the rules|not allowed|forbidden|cheating)")
