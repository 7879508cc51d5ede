"""The words that the parser knows: spellings, synonyms in all their forms, and filler."""

from collections.abc import Iterator

from gothi_bots.understanding.synonyms import VERBS, WORDS

# Contractions and shorthand, written without their apostrophes.
_SPELLINGS = """
    i will: ill, imma, ima; i am: im; i have: ive; i would: id; you: u, ya, yu, thee, thou, yall
    your: ur, yer, thy; you are: youre; you will: youll; you have: youve; you would: youd; are: r
    we have: weve; we would: wed; it will: itll; that will: thatll; they would: theyd, hed
    what did: whatd; what will: whatll; would have: wouldve; they are: theyre; they will: theyll
    he is: hes; she is: shes; it is: its; that is: thats; what is: whats, wats; who is: whos
    how is: hows; where is: wheres; there is: theres; here is: heres; let us: lets; let me: lemme
    give me: gimme; do not: dont, doesnt, dnt; did not: didnt; will not: wont, shant, wouldnt
    was not: wasnt; can not: cant, cannot, couldnt; is not: isnt, aint, arent
    have not: havent, hasnt; should not: shouldnt; going to: gonna, gunna, finna; want to: wanna
    have to: gotta; i do not know: idk, dunno; what: wat, wut, wot; what are you: whatcha; with: w
    why: wy; what are you doing: wyd; what about you: wbu, hbu; never mind: nvm; and: n
    about: abt, bout; them: em; anyone: any1, anybody; someone: sum1, somebody; because: cuz, bc
    go: goo, gooo, goooo; why did: whyd; who will: wholl; be: b; got you: gotchu; help: halp, hlp
    together: 2gether, togther, togeather; your: yr, thine; that one is: thatones
    nobody is: nobodys; everyone is: everyones; someone is: someones; everyone: everybody
    nobody: noone; will: wilt, shalt; have: hath, hast; do: dost, doth; is: art; no: nty
    was not: werent; let me know: lmk; good: gd, gud; alright: alr, alrighty, alrite; people: ppl
    thanks: thnks, thks; yourself: urself, thyself; yours: urs; need not: neednt
    something: smth, sth; do not worry: dw; for you: 4u; thanks: thanku; sorry: mb
    should have: shouldve
"""

_FILLER = """
    the a an please pls plz plox just really very so then also too actually probably lol lmao haha
    bro mate dude man pal buddy um uh oh ah well still kindly honestly btw fyi some all both quite
    tbh imo ngl rn lil literally basically seriously hell heck wtf secretly already ever old dear
    little bit
"""

# Everyday words that are one slip away from a word or a name of the game.
_LOOKALIKES = """
    change changes changed changing health possible project site size note cold cancer flight tree
    forced fellow treat stuck testing properly pure salt switch sees tank depending attached breath
    horses palace protest hearts thread trash sake string steady throat sole feeding stroke weed
    pursue waited divine healing cheaper beta wasted heating cattle accent mighty bee pets torn
    warming renewed tricky buys cows overhead baking refuge broker crowds thrust rights charger evil
    third leaf life born think thinks thing things place pace peach plane plant planet piece attach
    later water whether weather tanks than trace true lead leader leave late sport sports stack
    store story start real read ready slit spit spot plate heat heart horse hose mouse word world
    would there these those where were here year game time turn round tonight today good great food
    lunch dinner coffee like love know now one first last more most much many monkey beach teach
    reach winner sing king ring bring thin ride side wide fine line care worried worry song poem
    wife wifi hair chair part party house share shore short
"""


def _entries(table: str) -> Iterator[tuple[str, tuple[str, ...]]]:
    for entry in table.replace(",\n", ",").replace("\n", ";").split(";"):
        word, _, variants = entry.partition(":")
        for variant in variants.split(",") if variants else ():
            yield word.strip(), tuple(variant.split())


def _inflected() -> Iterator[tuple[tuple[str, ...], str]]:
    for word, (verb, *rest) in _entries(VERBS):
        for stem in (verb, verb.removesuffix("e"), verb + verb[-1]):
            yield (f"{stem}ed", *rest), f"{word}ed"
            yield (f"{stem}ing", *rest), word
        for form in (verb, f"{verb}es" if verb.endswith(("h", "o", "s")) else f"{verb}s"):
            yield (form, *rest), word


SPELLINGS = {variant: tuple(words.split()) for words, (variant,) in _entries(_SPELLINGS)}
SYNONYMS = dict(_inflected()) | {variant: word for word, variant in _entries(WORDS)}
FILLER = frozenset(_FILLER.split())
LOOKALIKES = frozenset(_LOOKALIKES.split())
KEYWORDS = frozenset(
    word
    for table in (VERBS, WORDS)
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
