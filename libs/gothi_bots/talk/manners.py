"""The sentences that bind nobody. A bot knows them when it hears them, and needs no answer to them.

That is what ends a conversation between two bots, so none is as short as a person might type.
"""

from gothi_bots.talk.phrases import Phrases, phrases

COMMON = phrases("""
    puzzled: I don't understand that. | I don't understand you. | I don't understand what you want.
    hint: Ask me to assault a Longhouse with you, to defend you, or for an alliance.
      | I can talk of assaults, defense, alliances, truces, news and peace.
      | Try something like "Let us attack {gothi}" or "What are your plans" on me.
    manual: Name a Longhouse and we can assault it together, since two companies breach a guarded
      hall and take an empty one. You can also ask me to defend you, to be your ally, for my plans,
      for news, or for peace.
    which_target: Which Longhouse do you mean? {gothi} comes to my mind.
      | Name the Longhouse, and you shall have an answer. I have been looking at {gothi}.
    which_comm: Whose Comm? Name both its ends, and neither of them us.
    which_gothi: Of whom do you speak? Give me a name.
    to_what: I have no question open with you. What do you propose?
      | So noted, though nothing lies between us just now. Make me an offer.
    take_time: Think it over, but the turn will not wait. | Tell me when you know your mind.
    my_own: {target} is my own hall, and now I know to guard it.
      | You do know that {target} is mine?
    your_own: {target} is your own Longhouse. Name another.
    friend: I have no quarrel with {gothi}. | I have ties to {gothi} as well.
      | I am on good terms with {gothi}, for now.
    busy: My spears are promised elsewhere. | I have given my word to another this turn.
      | You come too late, for my company has its orders.
    needed_home: I am needed at home. | I dare not leave my own door unguarded.
    too_strong: You are strong enough already. | I am not here to make you any greater.
    distrust: I have not forgotten how you dealt with me. | Your word is worth little in this hall.
    stranger: I do such things for allies, and we are not that yet. | I hardly know you well enough.
    no_gain: I see little in it for me. | The risk is mine and the gain is not.
    cold: So we meet, {you}. You know how matters stand between us.
      | A Comm with you, {you}. That should be interesting.
    plan_asked: You have my proposal, which is {target}. What do you say?
    afoot: A march on {target} is already afoot, and two parties would only quarrel over the hall.
    instead: But I have another thought. | Hear a better plan.
    passing: It needs your name too. | One holdout would spoil it for all. | I hope that you sign.
      | Remember that every company must Defend. | It could all be over tonight.
    name_another: Name another, and I may come. | Is there nobody else you dislike?
    next_turn: Ask me again after the next Report.
    stale: We have been over that, and nothing has changed. | You have had my answer to that.
    regret: Things have changed. | Another time, I hope.
    listening: If you have a plan, I am listening. | Tell me what you want, and we shall see.
      | I am open to offers.
    too_soon: That hall has had trouble enough, this early.
      | I would let that one be for a turn or two.
    at_peace: I am suing for peace, and my companies stay at home.
    enough_allies: I have sworn to as many as I can keep faith with.
    already: That is settled between us already. | You have my word on that, and it stands.
    dropped: Then my spears stay at home. | Then that is off, and no harm done.
    crossed: My own plan can wait. | Yours is the better plan.
    led: You led at {target} as you said you would.
      | I followed you to {target}, and you were there. | We marched on {target} as agreed.
    defy: You have grown too great, {you}, and the whole district knows it.
      | Count your halls while you have them, {you}.
    plead: You have halls enough, {you}. Leave me mine, and you may yet need a friend.
      | Mine is a poor roof, {you}, and hardly worth your march.
      | You could end this with a word, {you}. Think about a settlement.
    owed: I marched for you, and now it is your turn. | You owe me a march.
    owing: You marched for me, and I pay my debts. | It is your turn to gain a hall.
    breached: The walls of {target} are already breached. | One more blow and {target} falls.
    vacant: {target} stands without a master. | Nobody holds {target}, and that is a waste.
    grudge: I have a score to settle with {gothi}. | {gothi} has wronged me.
    mighty: {gothi} grows too great for the rest of us.
      | If nobody stops {gothi}, we are all thralls.
    holdout: {gothi} stands between us and peace. | There would be peace by now but for {gothi}.
    unguarded: {gothi} is marching out, and leaves the door open.
    afraid: I expect {gothi} at my door. | I have reason to fear {gothi}.
    walls: My walls are breached, and one more blow would do it.
      | My hall will not stand another blow.
    stay_put: Keep the company {target} at home, or my help is wasted.
      | Have {target} Defend, and we shall be two.
    welcome_help: Then I stay at home, and we shall be two. | I shall be at my door to meet you.
    no_need: Keep your spears, for I shall not be at home to meet them.
    nosy: I should like to see what those two whisper. | Those two talk too much.
    skald_busy: My Skald has other work this turn.
    no_gift: Halls are not given for the asking. March with me first.
      | Earn it at my side, and ask again.
    one_hall: I have one roof, and I mean to keep it.
    gift_thanks: I shall believe it when the Report prints it, and be grateful then.
    reward: Good service should be paid for. | Nobody shall call me mean.
    no_peace: There is more to be won yet.
      | I am not done fighting. Ask me again in a turn or two.
    winning: Why should I share what I can take? | The strong do not sue for peace.
    fair: That is a share for each Longhouse. | Each hall gets an equal share, which is only fair.
    premium: The strongest should have a little more.
    too_little: That leaves me too little. | I hold more than that pays for.
    others_object: The others will not have those terms.
    bad_sum: Terms must share out exactly the pot, among the living.
    how_to_sign: Order Sue For Peace on those terms, and keep every company at home.
      | It takes every one of us, with the same terms and all companies Defending.
    not_signed: Your name was missing from the peace last turn.
      | We sued for peace, and you did not.
    plan_home: My spears are promised to nobody yet. Name a Longhouse, if you have one in mind.
      | I am watching and waiting. Have you a better idea?
    plan_early: For now I am making acquaintances. The fighting will come soon enough.
      | I mean to learn who is who before I draw a sword.
    plan_guard: I am guarding a friend this turn. | My company stands watch at a friend's door.
    plan_stand: I am holding my own door this turn.
    plan_agreed: What we agreed: {target}, this turn. | {target}, as we said.
    plan_secret: That is my own affair. | You will read it in the Report.
    news_plot: {gothi} has designs on {target} this turn. | I hear that {gothi} marches on {target}.
    news_comm: {gothi} and {other} have a Comm. Make of that what you will.
      | My Skald says that {gothi} talks with {other}.
    news_false: {gothi} does not keep promises. I learned that the hard way.
    news_true: {gothi} has dealt honestly with me so far.
    news_blank: I know nothing of {gothi} that the Report does not print.
    news_none: Nothing that the Report does not print. | All is quiet, which I do not like.
    noted: I shall keep an eye on {gothi}. | That agrees with what I thought of {gothi}.
    doubted: So you say. I wonder what you gain by it.
    home_noted: A guarded door is never a bad plan.
      | Safe enough, but nobody wins a hall by the fire.
    innocent: I have done you no wrong that I know of. | Read the Report again, for that was not I.
    unforgiven: Words are cheap. Show me on the field.
    ghost: I saw you fall. Who is it that speaks? | The dead should keep quiet.
    enough: Enough talk for one turn. Speak to me after the Report.
    lure: Tell nobody of this. | I am in better health than some would like.
    hollow: As you say, old friend. | All is well with me. Why do you ask?
""")

VOICES: dict[str, Phrases] = {
    "steadfast": phrases("""
    greet: Well met, {you}. I say what I mean and do what I say. | Good day to you, {you}.
      | Greetings, {you}. My door is open to honest folk.
    settled: You have my hand on it. | Then it is sworn. | I shall hold to it, {you}.
      | My word is good, as you will see. | We understand each other, then.
    spurned: A plain answer, and I respect it. | As you wish. I bear no grudge for an honest no.
    rally: Two honest companies are enough. | Let us do this properly. | I would have you beside me.
      | It is fair work, and I would share it. | I have thought it through, {you}.
    kept: You kept your word at {target}, and I do not forget it.
      | You came to {target} as you swore. | You stood by me at {target}, {you}.
      | An oath kept at {target} is worth more than silver.
      | I looked for you at {target}, and there you were.
    wronged: That was ill done, {you}. | I am slow to anger, and slower to forgive.
    threatened: Come, then. You will find me at home. | I do not bend to threats, {you}.
    guilty: It is true, and it sits badly with me. | I did what I had to, and I do not deny it.
    pardon: It takes courage to say so. We begin again. | Let it be forgotten, this once.
    welcome: It is what friends are for. | No thanks are needed, {you}.
    weary: Enough good people have died. | I have a farm to go back to.
"""),
    "hothead": phrases("""
    greet: Ha, {you}! I was getting bored. | So you are {you}. I hope you can fight.
      | Hail, {you}! My axe is sharp and my patience short.
    settled: Ha! Now we are talking! | Good, I knew you had sense! | That is the spirit, {you}!
      | That calls for ale! | By Thor, so it shall be!
    spurned: Bah! Sit by your fire, then. | Suit yourself, and miss the fun.
    rally: The ravens are hungry! | I have sat still long enough! | Let us burn something!
      | My axe is getting rusty, {you}! | Enough talk, I want a fight!
    kept: That was well fought at {target}! | You showed up at {target}. I like you, {you}!
      | They will sing of us at {target}! | You kept your word at {target}, by Thor!
      | {target}! What a day that was!
    wronged: I am sharpening something for you, {you}. | There will be blood for this!
    threatened: Try it! I beg you! | Bring friends, {you}. You will need them.
    guilty: And I enjoyed it! | My blood was up. What of it?
    pardon: Hmph. See that it is the last time. | Fine words. Bring ale next time.
    welcome: Thank me with a battle! | Ha! It was a pleasure.
    weary: Even my arm grows tired. | There is nobody left worth hitting.
"""),
    "schemer": phrases("""
    greet: Ah, {you}. The very one I hoped to meet. | Dear {you}, I have heard such good things.
      | At last, {you}, someone with wits.
    settled: I knew we would understand each other. | Our little secret, then.
      | How delightful, {you}. | You will not regret it, I am almost sure.
      | We are going to be such friends.
    spurned: What a pity. I shall remember that you were asked. | Of course. Forget that I spoke.
    rally: Nobody need know whose idea it was. | Quietly, now. | A small thing, between friends.
      | I have had a wicked thought, {you}. | I tell this to you alone.
    kept: You were true at {target}. How rare. | {target} was prettily done, dear {you}.
      | So you do keep promises. I saw you at {target}.
      | I never doubted you at {target}. Well, hardly.
    wronged: I am not angry, {you}. I am taking notes. | How clumsy of you to leave me alive.
    threatened: How loud you are, {you}. | Those who warn me first seldom worry me.
    guilty: A dreadful misunderstanding, I assure you. | You would have done the same, dear {you}.
    pardon: Already forgotten, dear {you}. Nearly. | We all slip now and then.
    welcome: Anything for you, {you}. | You may return the favour one day.
    weary: The wise leave the table while they are ahead. | Why risk what we have so nicely won?
"""),
    "lawspeaker": phrases("""
    greet: Greetings, {you}. With law shall the land be built.
      | Well met, {you}. Let us reason together. | Good health, {you}. Talk costs less than spears.
    settled: It is witnessed, then. | Let it be so recorded. | A sound agreement, {you}.
      | We have a covenant, then. | That is well and lawfully settled.
    spurned: That is your right. | I note your answer, {you}.
    rally: I have weighed it, and the case is good. | I take no joy in it, but it is needful.
      | Hear my proposal, {you}. | Reason points one way.
    kept: You did at {target} as you undertook. It is noted. | Your word held at {target}, {you}.
      | I can bear witness that you were at {target}. | You discharged your oath at {target}.
    wronged: The Althing shall hear of it. | There is a price for that in law, {you}.
    threatened: A threat before witnesses is unwise, {you}. | The hand is not long glad of the blow.
    guilty: The charge is just. I judged it needful. | I do not contest it, {you}.
    pardon: The matter is settled, then. | I accept that as amends, for now.
    welcome: It was no more than was due. | Fair dealing profits us both.
    weary: A settlement is better than a feud. | This land has had its fill of burnings.
"""),
    "trader": phrases("""
    greet: Welcome, {you}! Everything has a price, and mine are fair.
      | {you}, is it? Let us do business. | Good day, {you}. What are you selling?
    settled: A bargain, then. | Sold, and cheaply too. | A pleasure doing business, {you}.
      | Let us shake on it. | We both come out ahead.
    spurned: Your loss. The price goes up tomorrow. | No sale, then. I have other customers.
    rally: There is profit in this for both of us. | A favour now is a favour owed.
      | The odds are good. | I have a venture for you, {you}.
      | Here is a bargain that will not keep.
    kept: You delivered at {target}. Your credit is good. | Paid in full at {target}, {you}.
      | {target} goes in my book, on the good side. | You were as good as your word at {target}.
    wronged: That goes on your account, {you}. | I collect my debts, with interest.
    threatened: That would cost you more than it gains. | Threats are bad for business, {you}.
    guilty: I had a better offer. Nothing personal. | It was only business, {you}.
    pardon: I shall write off half of it. | Pay it back in spears, and we are square.
    welcome: I shall put it on your account. | Come again, {you}.
    weary: War is eating the profits. | It is time to count the coins.
"""),
}
