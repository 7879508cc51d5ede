"""P3: a puppeteer humours his puppet's friends, and lures them out of their halls."""

from gothi_bots.negotiating.plan import Plan
from gothi_bots.negotiating.speech import Speech
from gothi_bots.negotiating.temperament import temperament_of
from gothi_bots.understanding import Intent, Meaning

_EASILY_GIVEN = {Intent.ASSAULT, Intent.ASK_DEFENSE, Intent.ALLIANCE, Intent.TRUCE, Intent.LEAK}


def raise_puppet(plan: Plan) -> Speech | None:
    """The puppet's voice, which has his own manners, with its first lines."""
    outlook = plan.outlook
    if (puppet := outlook.you.puppet) is None:
        return None
    game = outlook.view.game.id
    captors = {fall.captor for fall in outlook.you.hidden_falls}
    dupes = [it.partner for it in puppet.comms if not it.disrupted and it.partner != outlook.me]
    voice = temperament_of(game, outlook.names, puppet.gothi).name
    speech = Speech(game, outlook.turn, puppet.gothi, voice, dupes, as_puppet=True)
    for dupe in dupes:
        errands = [it for it in outlook.rivals if it != dupe]
        if errands and dupe in outlook.rivals and dupe not in captors:
            target = outlook.first_company(min(errands, key=plan.trust))
            speech.say(dupe, "lure", "ask_support", whose="my", target=target)
    speech.finish()
    return speech


def answer_as_puppet(plan: Plan, speech: Speech, dupe: str, meanings: tuple[Meaning, ...]) -> None:
    intents = {it.intent for it in meanings}
    for said in meanings:
        if said.intent == Intent.ASSAULT and said.target and dupe in plan.outlook.rivals:
            plan.plots[dupe] = said.target
    if not meanings:
        speech.say(dupe, "puzzled")
    elif Intent.REFUSE in intents:
        speech.say(dupe, "spurned")
    elif Intent.AGREE in intents:
        speech.say(dupe, "settled")
    elif intents & _EASILY_GIVEN:
        speech.say(dupe, "yes", "settled")
    else:
        speech.say(dupe, "hollow")
    speech.finish()
