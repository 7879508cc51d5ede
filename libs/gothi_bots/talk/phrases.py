"""The sentences that bind: requests, promises and answers. Bots read them as they read anyone's.

The web client makes an order button of a request, so each has exactly one of these wordings:
`support my assault on X`, `support COMPANY's assault on X`, `support my defense of X`,
`support COMPANY's defense of X`, `you assault X`, `leak the Comm of A and B`, `pledge allies`,
`pledge a defense pact`, or terms as `Aud 2, Njal 3.5`. It passes over a sentence that starts with
"I will", "I'll" or "I shall", and so a promise starts that way.
"""

import re

Phrases = dict[str, tuple[str, ...]]


def phrases(table: str) -> Phrases:
    """An entry is `occasion: one way | another`, and can go on over further lines."""
    _, *parts = re.split(r"(?m)^    (\w+):", table)
    return {
        occasion: tuple(" ".join(way.split()) for way in ways.split("|"))
        for occasion, ways in zip(parts[::2], parts[1::2], strict=True)
    }


REQUESTS = phrases("""
    ask_support: Will you support {whose} assault on {target}?
      | Support {whose} assault on {target}. | I ask you to support {whose} assault on {target}.
      | Come and support {whose} assault on {target}.
      | Can you support {whose} assault on {target} this turn?
    ask_lead: You assault {target}, and keep the hall. | I say you assault {target} this turn.
      | Suppose you assault {target}. | How about you assault {target}?
    do_lead: That means you assault {target}. | See that you assault {target}.
    ask_defense: Will you support {whose} defense of {target}?
      | Support {whose} defense of {target} this turn.
      | I ask you to support {whose} defense of {target}.
    ask_alliance: Shall we pledge allies? | Let us pledge allies, you and I.
      | Will you pledge allies with me? | I say we pledge allies.
    ask_pledge: Pledge allies on your sheet, and it is sealed. | Now pledge allies in return.
      | See that you pledge allies too.
    ask_pact: Let us go further and pledge a defense pact. | Will you pledge a defense pact with me?
    ask_leak: Let us both leak the Comm of {gothi} and {other}.
      | Shall we leak the Comm of {gothi} and {other}?
    ask_peace: I propose peace: {terms}. | Let us make peace: {terms}.
      | Here are terms for peace: {terms}.
    pass_terms: Peace is offered, and I am signing: {terms}.
      | The terms for peace are now these: {terms}.
      | These terms for peace are going round: {terms}.
    sign: Peace, then: {terms}. | My name goes under this peace: {terms}. | Peace it is: {terms}.
""")

STATEMENTS = phrases("""
    yes: Agreed. | Yes. | Very well. | Done. | Gladly. | So be it.
    no: No. | Not this turn. | I must say no. | I decline.
    will_lead: I will assault {target}. | I shall march on {target}.
      | I'll lead the assault on {target}.
    will_support: I will support {whose} assault on {target}.
      | I'll back {whose} assault on {target}. | I shall join {whose} assault on {target}.
    will_defend: I will help you defend {target}. | I'll support your defense of {target}.
      | I shall help you hold {target}.
    will_ally: I will be your ally. | I'll count you my ally. | I shall stand as your ally.
    will_spare: I will not attack you. | I shall keep a truce with you. | I'll leave you alone.
    will_leak: I will leak what {gothi} and {other} say.
      | I'll have my Skald expose {gothi} and {other}.
    will_give: I will give you {target}. | I shall give you the Longhouse {target}.
    call_off: I will not march on {target} after all.
      | I shall not join the assault on {target} after all.
    ask_truce: Shall we have a truce? | I offer you a truce. | A truce between us, at least?
    ask_plans: What are your plans? | What do you have in mind this turn? | Who should we strike?
    ask_news: What have you heard? | Any news from the others?
    warn: {gothi} is going to attack you this turn. | {gothi} is gathering spears against you.
      | Beware, {gothi} means to assault you.
    broke: You broke your word at {target}. | You promised me spears at {target}.
      | Where were you at {target}?
    struck: You attacked my hall. | Why did you attack me?
    betrayed: You betrayed me. | I trusted you.
""")
