"""The many ways to put a thing, each brought to the one word that the patterns use."""

from collections.abc import Iterator

# Contractions and shorthand, written without their apostrophes.
_SPELLINGS = """
    i will: ill, imma, ima; i am: im; i have: ive; i would: id; you: u, ya, yu, thee, thou, yall
    your: ur, yer, thy; you are: youre; you will: youll; you have: youve; you would: youd; are: r
    we have: weve; they are: theyre; they will: theyll; he is: hes; she is: shes; it is: its
    that is: thats; what is: whats, wats; who is: whos; how is: hows; where is: wheres
    there is: theres; here is: heres; let us: lets; let me: lemme; give me: gimme
    do not: dont, doesnt, dnt; did not: didnt; will not: wont, shant, wouldnt; was not: wasnt
    can not: cant, cannot, couldnt; is not: isnt, aint, arent; have not: havent, hasnt
    should not: shouldnt; going to: gonna, gunna, finna; want to: wanna; have to: gotta
    i do not know: idk, dunno; what: wat, wut, wot; what are you: whatcha; with: w; why: wy
    what are you doing: wyd; what about you: wbu, hbu; never mind: nvm; and: n; about: abt, bout
    them: em; anyone: any1, anybody; someone: sum1, somebody; because: cuz, bc
    go: goo, gooo, goooo; why did: whyd; who will: wholl; be: b; got you: gotchu; help: halp, hlp
    together: 2gether, togther, togeather; your: yr
"""

# Each also stands for its -s and -ing forms, and its past for the past of the first.
_VERBS = """
    attack: attack, assault, hit, strike, raid, invade, storm, smash, crush, destroy, kill, burn,
      rush, gank, take out, take down, take on, take over, gang up on, gang up against, gang on,
      go after, go for, go at, march on, march against, move on, move against, finish off, finish,
      wipe out, wipe, get rid of, deal with, eliminate, capture, conquer, sack, target, pile on,
      jump, come for, come after, come at, gun for, wreck, stomp, slay, murder, ambush, besiege,
      siege, fight, knock out, bring down, double team, pillage, plunder, raze, torch, seize, whack,
      nuke, beat, defeat, vanquish, overrun, charge, push, focus, hammer, atk, hunt, bash, smack,
      ride against, ride on, war on, war with, smite, clobber, annihilate, obliterate, harm, hurt,
      touch, pounce on, fall on, fall upon, aim at, aim for, grab, offensive, invasion, flatten,
      gang, wreak havoc on, lay waste to, lay siege to, pick off, pick on, knock, topple, demolish,
      ruin, slaughter, butcher, breach, pincer, swarm, blitz, dogpile, tag team, stomp on, punish,
      set fire to, declare war on, make war on, move in on, close in on, turn against, thrash,
      dispose of, put an end to, put down, cut down, shut down, taken out, taken down, rek, clap
    defend: defend, defense, defence, protect, protection, guard, shield, cover, reinforce,
      reinforcement, def, save, rescue, fortify, garrison, hold off, fend off, defender, look after,
      watch over, stand guard, safeguard, secure, bodyguard
    help: help, support, assist, assistance, aid, back up, backup, backing, lend a hand, supp,
      tag along,
      pitch in, a hand, give me a hand, give you a hand, help out
    betray: betray, backstab, stab, double cross, doublecross, cheat, deceive, trick, turn on,
      screw, abandon, ditch, sell out, fool, dupe, scam, betrayal, treachery, cross, swindle
    give: give, gift, hand over, donate, cede, grant, transfer, surrender, hand
    leak: leak, expose, publish, reveal, print
    split: split, share, divide, divvy, carve up
    plan: plan, strategy, intention, intend, gameplan, agenda, idea, suggestion
    plot: plot, scheme, conspire, collude
    join: join, follow, come with, march with, ride with, side with
    talk: talk, chat, speak, whisper
"""

_WORDS = """
    attacked: struck, burnt, took out, went after, came for, came after, fought, stole, took
    betrayed: lied, sold me out, let me down, broke, broken, bailed, stabbed me in the back,
      went back on, left me hanging, hung me out, reneged, ghosted, flaked, set me up, played me
    will: shall, going to, about to, plan to, plans to, planning to, planning on, intend to,
      intends to, means to, mean to, preparing to, ready to, promise to, swear to
    not: never, no longer, refuse to; can: could, may, might; want: wants, wanted, wish,
      would like, would love,
      would you like, fancy, care for, care to, interested in, willing to, open to, looking for
    is: are, am, be, being, seems, looks; need: needs, require, could use; have: has, got, have got
    house: longhouse, longhouses, long house, houses, home, hall, halls, base, farm, land, lands,
      holdings, territory, homestead, village, castle, property, walls, gates, door
    company: companies, troops, men, kinsmen, army, warriors, forces, soldiers, spears, axes, guys
    ally: allies, alliance, allied, allying, team up, teaming up, teamed up, teamup, team, partner,
      partners, partnership, partner up, pact, friends, friendship, join forces, work together,
      working together, stick together, stand together, band together, cooperate, collaborate,
      unite, coalition, buddies, teammates, link up, pair up, work with, working with, same side,
      blood brothers, in cahoots, in league, join up, play together, allience, aliance,
      brotherhood, brothers in arms, sworn brothers, comrades, duo, buddy up, unite with, bffs,
      join hands, work as a team, throw in with, common cause, defense pact, defence pact,
      defensive pact, mutual defense, mutual defence, defensive alliance, allyship, collab
    truce: ceasefire, cease fire, non aggression, nonaggression, armistice, stand down, back off,
      live and let live, bury the hatchet, lay off, no hostilities, neutral, call off your,
      come in peace, non aggression pact, nonaggression pact, peace treaty between, no fighting,
      no attacks, no attacking, no hitting, no wish to fight, steer clear, call it even
    peace: peacefully, peaceful, stalemate; pot: coins, coin, prize, winnings, money, gothicoins
    evenly: even, equal, equally, fifty fifty, apiece, down the middle, half and half, 50 50
    eachother: each other, one another, each others, eachothers
    comm: comms, conversation, conversations, messages, dms, channel, correspondence, letters
    liar: traitor, snake, backstabber, oathbreaker, oath breaker, cheater, rat, coward, lying, lies,
      untrustworthy, treacherous, two faced, shady, sus, suspicious, dishonest, bluffing, weasel,
      judas, turncoat, idiot, bastard, jerk, scum, sneaky, dangerous, threat, faithless
    beware: watch out, look out, careful, heads up, warning, warn, wary, keep an eye, on your guard,
      cautious, be warned, brace yourself, defend yourself, watch yourself
    news: rumor, rumors, rumour, rumours, gossip, intel, info, information, tidings, secrets,
      updates, scoop, dirt, intelligence, spill, the tea, word on, fill me in
    hear: heard, hearing, learned, learnt, found out, find out, overheard, discovered, noticed
    trust: believe, rely on, listen to, count on; them: him, her; they: he, she; their: his
    yes: yeah, yep, yup, yea, yah, ye, aye, ok, okay, okey, k, kk, sure, agreed, agree, alright,
      all right, fine, absolutely, certainly, of course, ofc, gladly, accept, accepted, roger, bet,
      affirmative, indeed, count me in, sounds good, sounds great, sounds like a plan, sounds fair,
      works for me, that works, why not, will do, you got it, very well, so be it, you bet, sgtm,
      no problem, no prob, np, no worries, good idea, great idea, good plan, great plan, for sure,
      you have my word, you have a deal, it is a deal, that is a deal, consider it done,
      sign me up, understood,
      got it, make it so, fair enough, go ahead, happy to, with pleasure, say no more, say less,
      can not wait, do not mind, okie, y, aight, ight, good call, makes sense, suits me, all for it,
      can do, would love to, totally, you got a deal, see you there, let us roll, okey dokey,
      yessir,
      sure thing, go for it, i guess, i suppose, no objections, you are right, good point, i see,
      noted, gotcha, copy that, as you wish, as you say, by all means, ya, mhm, will be there
    no: nope, hell no, nah, nay, naw, no way, no thanks, no thank you, no deal, no chance,
      not a chance,
      not interested, forget it, count me out, decline, refuse, reject, rejected, negative,
      disagree,
      absolutely not, of course not, certainly not, definitely not, rather not, hard pass, get lost,
      go away, in your dreams, dream on, over my dead body, no can do, never mind, cancel, bad idea,
      terrible idea, not happening, out of the question, changed my mind, unacceptable, too risky,
      maybe later, maybe next time, another time, not fair, unfair, nice try, fat chance, as if,
      must be joking, kidding me, are you kidding, are you crazy, leave me out, sit this one out,
      piss off, screw that, screw off, buzz off, forget about it, not really, scratch that,
      no dice, have to pass,
      why would i, why should i
    sorry: apologies, apologize, apologise, apology, my bad, forgive, my fault, my mistake, sry,
      soz,
      oops, whoops, pardon, make amends, make it up, no hard feelings, i regret, misclick, srry,
      misclicked, mea culpa, i was wrong, wrong of me, i messed up, i screwed up, feel bad,
      feel terrible, excuse me,
      my error, i owe you an apology, give me another chance, second chance
    thanks: thank you, thank, thx, ty, tysm, thanx, thnx, tyvm, cheers, appreciate, appreciated,
      grateful, obliged, i owe you, gratitude, well done, good job, nice work, nice one, good work,
      great job, great work, takk, kudos, lifesaver, you rock, big help, done it without you,
      came through, saved me, saved my, bless you, in your debt, well played, owe you one,
      true friend, good friend, thankful
    hello: hi, hey, heya, hiya, yo, greetings, hail, well met, howdy, good morning, good evening,
      good day, good afternoon, morning, evening, sup, wassup, what is up, how are you, hola, hallo,
      how is it going, nice to meet you, pleased to meet you, good to meet you, salutations, ahoy,
      good luck, gl, hf, glhf, gg, good game, bye, goodbye, farewell, skal, skol, hej, welcome,
      gday,
      how goes it, how do you do, how are things, hiya there, heil, salut, ello, long time no see
    maybe: perhaps, not sure, unsure, let me think, think about it, we will see, undecided, hmm,
      have not decided, no idea, possibly, depends
    1: one; 2: two; 3: three; 4: four; 5: five; 6: six; 7: seven; 0: zero
"""

_FILLER = """
    the a an please pls plz plox just really very so then also too actually probably lol lmao haha
    bro mate dude man pal buddy um uh oh ah well still kindly honestly btw fyi some all both quite
    seriously hell heck wtf secretly already ever old dear little bit
"""

# Everyday words that are one slip away from a word or a name of the game.
_LOOKALIKES = """
    evil third leaf life born think thinks thing things place pace peach plane plant planet piece
    attach later water whether weather tanks than trace true lead leader leave late sport sports
    stack store story start real read ready slit spit spot plate heat heart horse hose mouse
    word world would there these those where were here year game time turn round tonight today
    good great food lunch dinner coffee like love know now one first last more most much many monkey
    beach teach reach dinner winner sing king ring bring thin ride side wide fine line
    care worried worry song poem wife wifi hair chair part party house mouse share shore short
"""


def _entries(table: str) -> Iterator[tuple[str, tuple[str, ...]]]:
    for entry in table.replace(",\n", ",").replace("\n", ";").split(";"):
        word, _, variants = entry.partition(":")
        for variant in variants.split(",") if variants else ():
            yield word.strip(), tuple(variant.split())


def _inflected() -> Iterator[tuple[tuple[str, ...], str]]:
    for word, (verb, *rest) in _entries(_VERBS):
        for stem in (verb, verb.removesuffix("e"), verb + verb[-1]):
            yield (f"{stem}ed", *rest), f"{word}ed"
            yield (f"{stem}ing", *rest), word
        for form in (verb, f"{verb}es" if verb.endswith(("h", "o", "s")) else f"{verb}s"):
            yield (form, *rest), word


SPELLINGS = {variant: tuple(words.split()) for words, (variant,) in _entries(_SPELLINGS)}
SYNONYMS = dict(_inflected()) | {variant: word for word, variant in _entries(_WORDS)}
FILLER = frozenset(_FILLER.split())
LOOKALIKES = frozenset(_LOOKALIKES.split())
KEYWORDS = frozenset(
    word
    for table in (_VERBS, _WORDS)
    for head, variant in _entries(table)
    for word in (head, *(variant if len(variant) == 1 else ()))
) | {
    "attacking",
    "defending",
    "supporting",
    "planning",
    "attacked",
    "betrayed",
    "against",
    "doing",
    "going",
    "together",
}
"""The words that a slip of the finger is mended to."""
