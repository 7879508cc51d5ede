"""The many ways to put a thing, under the one word for it that the patterns use."""

# Each also stands for its -s and -ing forms, and its past for the past of the first.
VERBS = """
    attack: settle a score with, settle the score with, get even with, get back at, pay a visit to,
      pile into, mob, rob, dethrone, humble, silence, neutralize, neutralise, take a swing at,
      take a shot at, take a crack at, take a run at, make a play for, make a move on, go in on,
      go to war with, roll on, roll over, steamroll, team on, ride to, ride for, march to,
      march upon, descend on, descend upon, have designs on, has designs on, head for, mess with,
      mess up, squash, squeeze, take point on, clip, merk, yeet, bonk, delete, evict, loot, ransack,
      swing at, swing on, push on, carry fire to, bring fire to, put the torch to, come knocking,
      gang up, attack, assault, hit, strike, raid, invade, storm, smash, crush, destroy, kill, burn,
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
    defend: shelter, babysit, hold the fort, shore up, bail out, prop up, bolster, ward, defend,
      defense, defence, protect, protection, guard, shield, cover, reinforce, reinforcement, def,
      save, rescue, fortify, garrison, hold off, fend off, defender, look after, watch over,
      stand guard, safeguard, secure, bodyguard
    help: chip in, bring up the rear, ride along, ride behind, help, support, assist, assistance,
      aid, back up, backup, backing, lend a hand, supp, tag along, pitch in, a hand, give me a hand,
      give you a hand, help out
    betray: throw me under the bus, rat out, snitch, sell me out, betray, backstab, stab,
      double cross, doublecross, cheat, deceive, trick, turn on, screw, abandon, ditch, sell out,
      fool, dupe, scam, betrayal, treachery, cross, swindle
    give: throw in a, sign over, fork over, hand back, cough up, bestow, pass over, give, gift,
      hand over, donate, cede, grant, transfer, surrender, hand
    leak: make public, air, out them, wiretap, unmask, leak, expose, publish, reveal, print
    split: split, share, divide, divvy, carve up
    plan: plan, strategy, intention, intend, gameplan, agenda, idea, suggestion
    plot: plot, scheme, conspire, collude
    join: come along, hop on, hop in, jump in, tag in, come too, join, follow, come with,
      march with, ride with, side with
    talk: talk, chat, speak, whisper
    lead: take point, go first, take the lead, spearhead, go in first
    need: borrow
"""

WORDS = """
    attacked: struck, burnt, took out, went after, came for, came after, fought, stole, took
    betrayed: lied, sold me out, let me down, broke, broken, bailed, stabbed me in the back,
      went back on, left me hanging, hung me out, reneged, ghosted, flaked, set me up, played me
    will: shall, going to, about to, plan to, plans to, planning to, planning on, intend to,
      intends to, means to, mean to, preparing to, ready to, promise to, swear to
    not: never, no longer, refuse to; can: could, may, might
    want: wants, wanted, wish, would like, would love, would you like, fancy, care for, care to,
      interested in, willing to, open to, looking for
    is: seem, are, am, be, being, seems, looks; need: needs, require, could use
    have: has, got, have got
    house: fence, fences, rafters, wall, place, doorstep, roof, hearth, stead, farmstead, gate,
      threshold, lawn, yard, crib, doors, hut, lh, longhall, porch, longhouse, longhouses,
      long house, houses, home, hall, halls, base, farm, land, lands, holdings, territory,
      homestead, village, castle, property, walls, gates, door
    company: force, warrior, soldier, fighter, riders, shields, swords, blades, axe, spear, blade,
      sword, steel, folk, lads, boys, dudes, fighters, units, unit, warband, muscle, vikings, squad,
      crew, companies, troops, men, kinsmen, army, warriors, forces, soldiers, spears, axes, guys
    ally: clasp hands, be as brothers, be brothers, be sisters, a buddy, a pal, a friend in this,
      shield brother, shield sister, sworn brother, sworn friend, arrangement between us,
      working relationship, long term deal, pair off, pairing off, pairing up, sworn kin,
      blood brother, foster brothers, mingle our blood, mix our blood, ride or die, teaming,
      teammate, bros, besties, join our houses, roll together, run together, joining forces,
      side by side, shoulder to shoulder, oath brothers, shield brothers, allies, alliance, allied,
      allying, team up, teaming up, teamed up, teamup, team, partner, partners, partnership,
      partner up, pact, friends, friendship, join forces, work together, working together,
      stick together, stand together, band together, cooperate, collaborate, unite, coalition,
      buddies, teammates, link up, pair up, work with, working with, same side, blood brothers,
      in cahoots, in league, join up, play together, allience, aliance, brotherhood,
      brothers in arms, sworn brothers, comrades, duo, buddy up, unite with, bffs, join hands,
      work as a team, throw in with, common cause, defense pact, defence pact, defensive pact,
      mutual defense, mutual defence, defensive alliance, allyship, collab
    truce: at each others throats, at eachothers throats, differences aside, stay your hand,
      stay my hand, hands off, hands to myself, hands to yourself, cease hostilities,
      no aggression, detente, out of my hair, call off the dogs, deescalate, white flag, ceasefire,
      cease fire, non aggression, nonaggression, armistice, stand down, back off,
      live and let live, bury the hatchet, lay off, no hostilities, neutral, call off your,
      come in peace, non aggression pact, nonaggression pact, peace treaty between, no fighting,
      no attacks, no attacking, no hitting, no wish to fight, steer clear, call it even
    peace: settlement, a draw, call it a draw, call it quits, end the game, ending the game,
      peacefully, peaceful, stalemate
    pot: hoard, treasure, silver, gold, loot, spoils, payout, purse, coins, coin, prize, winnings,
      money, gothicoins
    evenly: even, equal, equally, fifty fifty, apiece, down the middle, half and half, 50 50
    eachother: each other, one another, each others, eachothers
    comm: comms, conversation, conversations, messages, dms, channel, correspondence, letters
    liar: traitor, snake, backstabber, oathbreaker, oath breaker, cheater, rat, coward, lying, lies,
      untrustworthy, treacherous, two faced, shady, sus, suspicious, dishonest, bluffing, weasel,
      judas, turncoat, idiot, bastard, jerk, scum, sneaky, dangerous, faithless
    beware: watch out, look out, careful, heads up, warning, warn, wary, keep an eye, on your guard,
      cautious, be warned, brace yourself, defend yourself, watch yourself
    news: rumor, rumors, rumour, rumours, gossip, intel, info, information, tidings, secrets,
      updates, scoop, dirt, intelligence, spill, the tea, word on, fill me in
    hear: picked up, dig up, dug up, caught wind, got wind, heard, hearing, learned, learnt,
      found out, find out, overheard, discovered, noticed
    trust: counting on, relying on, depend on, bank on, believe, rely on, listen to, count on
    them: him, her; they: he, she; their: his
    yes: as you ask, you have got it, let it be so, not a bad idea, not a bad plan, not bad,
      right you are, sounds like a deal, no reason to refuse, no reason not to, can not say no,
      sounds right, sounds perfect, sounds fine, sounds reasonable, consider me in, deal me in,
      yourself a deal, i am sold, i am convinced, be my guest, no doubt, most certainly,
      damn right, heck yes, reasonable, acceptable, of one mind, sensible, agreeable,
      do not see why not, can not see why not, go on then, very good, you drive a hard bargain,
      good enough, good stuff, no complaints, no objection, no argument, fine by me, fine with me,
      ok by me, okay by me, good with me, good by me, okok, yeh, yas, yess, yus, ye boi, lfg,
      let us go for it, down for that, you have my oath, so it shall be, righto, roger that,
      aye aye, ten four, you read my mind, twist my arm, love it, i can live with that, yeah, yep,
      yup, yea, yah, ye, aye, ok, okay, okey, k, kk, sure, agreed, agree, alright, all right, fine,
      absolutely, certainly, of course, ofc, gladly, accept, accepted, roger, bet, affirmative,
      indeed, count me in, sounds good, sounds great, sounds like a plan, sounds fair,
      works for me, that works, why not, you i got it, very well, so be it, you bet, sgtm,
      no problem, no prob, np, no worries, good idea, great idea, good plan, great plan, for sure,
      you have my word, you have a deal, it is a deal, that is a deal, consider it done,
      sign me up, understood, got it, make it so, fair enough, go ahead, happy to, with pleasure,
      say no more, say less, can not wait, i do not mind, okie, y, aight, ight, good call,
      makes sense, suits me, all for it, can do, would love to, totally, you got a deal,
      see you there, let us roll, okey dokey, yessir, sure thing, go for it, i guess, i suppose,
      no objections, you are right, good point, noted, gotcha, copy that, as you wish, as you say,
      by all means, ya, mhm
    no: terrible deal, bad deal, awful deal, bad plan, terrible plan, rip off, ask too much,
      asking too much, too steep, too much to ask, none of it, none of that, sooner not,
      prefer not, no part in, sit this out, sit it out, sitting this one out, no shot, nuh uh,
      not likely, not on your life, no ty, not today, when pigs fly, not in a million years,
      i think not, yeah no, yeah nah, nope, hell no, nah, nay, naw, no way, no thanks,
      no thank you, no deal, no chance, not a chance, not interested, forget it, count me out,
      decline, refuse, reject, rejected, negative, disagree, absolutely not, of course not,
      certainly not, definitely not, rather not, hard pass, get lost, go away, in your dreams,
      dream on, over my dead body, no can do, never mind, cancel, bad idea, terrible idea,
      not happening, out of the question, changed my mind, unacceptable, too risky, maybe later,
      maybe next time, another time, not fair, unfair, nice try, fat chance, as if, must be joking,
      kidding me, are you kidding, are you crazy, leave me out, sit this one out, piss off,
      screw that, screw off, buzz off, forget about it, not really, scratch that, no dice,
      have to pass, why would i, why should i
    sorry: feel awful, feel horrible, feel guilty, feel rotten, move on my part, on my part, my b,
      i goofed, i blew it, fat fingered, shame on me, apologies, apologize, apologise, apology,
      my bad, forgive, my fault, my mistake, sry, soz, oops, whoops, pardon, make amends,
      make it up, no hard feelings, i regret, misclick, srry, misclicked, mea culpa, i was wrong,
      wrong of me, i messed up, i screwed up, feel bad, feel terrible, excuse me, my error,
      i owe you an apology, give me another chance, second chance
    thanks: kind of you, generous of you, good of you, good looks, good looking out, thank you,
      thank, thx, ty, tysm, thanx, thnx, tyvm, cheers, appreciate, appreciated, grateful, obliged,
      i owe you, gratitude, well done, good job, nice work, nice one, good work, great job,
      great work, takk, kudos, lifesaver, you rock, big help, could not have done it without you,
      can not have done it without you, done it without you, came through,
      saved me, saved my, bless you, in your debt, well played, owe you one, true friend,
      good friend, thankful
    hello: howdy partner, good morrow, oi, ayo, how you doing, how are you doing, hullo,
      what is good, hi, hey, heya, hiya, yo, greetings, hail, well met, howdy, good morning,
      good evening, good day, good afternoon, morning, evening, sup, wassup, what is up,
      how are you, hola, hallo, how is it going, nice to meet you, pleased to meet you,
      good to meet you, salutations, ahoy, good luck, gl, hf, glhf, gg, good game, bye, goodbye,
      farewell, skal, skol, hej, welcome, gday, how goes it, how do you do, how are things,
      hiya there, heil, salut, ello, long time no see
    maybe: no clue, perhaps, not sure, unsure, let me think, think about it, we will see, undecided,
      hmm, have not decided, no idea, possibly, depends
    1: one; 2: two; 3: three; 4: four; 5: five; 6: six; 7: seven; 0: zero
    busy: other priorities, other arrangements, made plans, hands are tied, tied up, other plans,
      hands full, hands are full, occupied, booked, prior commitment, other commitments
    think: pretty sure, fairly sure, reckon, suspect, have a feeling, got a feeling
    forget: forget about, never mind about; remember: not forget, never forget
    weak: juicy, tasty, ripe, exposed, for the taking, up for grabs, soft, softest, weakest,
      weaker, defenseless, defenceless,
      unguarded, unprotected, sitting duck, shaky, helpless, breached
    strong: strongest, snowballing, running away with, too big, biggest, greedy, fat
    problem: threat, danger to us, pain, menace, nuisance, pest, thorn, annoying
    ravens: raven, crows, vultures, eagles; enemy: foe, foes, enemies, raiders, rival, rivals
    war: hostilities, feuding, warring, conflict, killing each other
    talk: in touch, in contact, reached out, messaging, messaged, dming, texting, writing to
    where: whither; stop: stops, stopping, rein in, slow down
    help: supporter, supporters, helper, wingman; plan: planned, angle, endgame, objective, aim
    doomed: screwed, asking for it, has it coming, got it coming, had it coming
    plot: plotted
    know: any idea, any clue
    regret: rue
"""
