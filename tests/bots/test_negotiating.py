"""NegotiatingPolicy in talk with a person, against the rules alone."""

from decimal import Decimal

from gothi_bots import Remark
from gothi_bots.talk.dealings import MOST_LINES_FROM_ONE
from gothi_bots.talk.manners import COMMON, VOICES
from gothi_rules import read_sheet
from gothi_rules.position import Longhouse, Ruse
from tests.bots.scenes import Scene, meant, seed_where
from tests.bots.test_phrases import buttons
from tests.harness.table import assault, skald, support

STEADFAST, SCHEMER = seed_where(Njal="steadfast"), seed_where(Njal="schemer")
THREE_LEFT = {"Gudrid": "Aud", "Gunnar": "Njal", "Hallgerd": "Njal", "Thord": "Egil"}
FAIR = {"Aud": 2, "Egil": 2, "Njal": 3}


def says_one_of(text, voice, occasion, **blanks):
    return any(way.format(you="Aud", **blanks) in text for way in VOICES[voice][occasion])


def test_a_new_partner_is_greeted_and_offered_an_alliance_in_one_line():
    scene = Scene(allies=False, seed=STEADFAST)
    (line,) = scene.lines
    assert says_one_of(line.text, "steadfast", "greet")
    assert [it.lower() for it in buttons(line.text)] == ["pledge allies"]
    assert scene.sheets["Njal"].pledges == {"Aud": "allies"}


def test_an_ally_supports_an_assault_and_says_afterwards_that_word_was_kept():
    scene = Scene(seed=STEADFAST)
    assert "agree" in meant(scene.tell("Njal", "help me take egil"))
    outcome = scene.end_turn(kinsmen={"Aud": assault("Egil")})
    assert outcome.battles["Egil"].parties[0].supporters == ("Njal",)
    assert any(way.format(target="Egil") in scene.told("Njal") for way in COMMON["led"])

    scene = Scene(seed=STEADFAST)
    scene.tell("Njal", "I will support your assault on Egil.")
    scene.end_turn(kinsmen={"Aud": support("Njal", "Egil")})
    assert says_one_of(scene.told("Njal"), "steadfast", "kept", target="Egil")


def test_it_says_that_word_was_broken_and_after_a_blow_helps_no_more():
    scene = Scene(seed=STEADFAST)
    scene.tell("Njal", "I will support your assault on Egil.")
    assert scene.sheets["Njal"].kinsmen["Njal"].order == "assault"
    scene.end_turn()
    assert "accuse" in meant(scene.told("Njal")) and "Egil" in scene.told("Njal")

    scene.end_turn(kinsmen={"Aud": assault("Njal")})
    assert scene.sheets["Njal"].pledges["Aud"] == "contact"
    assert "refuse" in meant(scene.tell("Njal", "Support my assault on Thord."))


def test_it_lends_a_defense_and_takes_it_back_when_told_that_there_is_no_need():
    scene = Scene()
    assert meant(scene.tell("Njal", "pls defend me"))["offer_defense"].target == "Aud"
    assert scene.sheets["Njal"].kinsmen["Njal"].model_dump() == support("Aud", "Aud", "defend")
    scene.tell("Njal", "never mind")
    assert scene.sheets["Njal"].kinsmen["Njal"].order == "defend"


def test_a_warning_keeps_it_at_home_and_it_asks_for_help():
    scene = Scene()
    answer = scene.tell("Njal", "Egil is going to attack you.")
    assert [it.lower() for it in buttons(answer)] == ["support my defense of njal"]
    assert "refuse" in meant(scene.tell("Njal", "Support my assault on Thord."))
    assert scene.sheets["Njal"].kinsmen["Njal"].order == "defend"


def test_when_nobody_says_who_leads_it_says_what_each_is_to_do():
    scene = Scene()
    assert [it.lower() for it in buttons(scene.tell("Njal", "lets hit egil"))] == [
        "you assault egil"
    ]
    assert scene.sheets["Njal"].kinsmen["Njal"].model_dump() == support("Aud", "Egil")


def test_it_joins_a_leak():
    scene = Scene()
    scene.tell("Njal", "Let us leak the Comm of Egil and Thord.")
    assert scene.sheets["Njal"].skald.model_dump() == {
        "order": "leak",
        "between": ("Egil", "Thord"),
    }


def test_a_schemer_promises_support_and_takes_the_empty_hall_and_the_steadfast_never_do():
    def betrayals(temperament):
        count = 0
        for turn in range(5, 11):
            scene = Scene(turn=turn, seed=seed_where(Njal=temperament), owners={"Thord": "Njal"})
            promised = "agree" in meant(scene.tell("Njal", "Support my assault on Egil."))
            outcome = scene.end_turn(kinsmen={"Aud": assault("Egil")})
            count += promised and outcome.position.longhouses["Aud"].owner == "Njal"
        return count

    assert betrayals("schemer") > 0 == betrayals("steadfast")


def test_it_will_not_hear_of_peace_before_there_has_been_war():
    scene = Scene()
    assert "refuse" in meant(scene.tell("Njal", "Shall we make peace?"))
    assert scene.sheets["Njal"].skald.order != "sue_for_peace"


def late_game(**temperaments):
    """Aud can reach Egil only through Njal."""
    seed = seed_where(**temperaments)
    return Scene("Aud-Njal Egil-Njal", turn=12, owners=THREE_LEFT, seed=seed)


def test_terms_are_passed_along_to_a_seat_that_their_author_cannot_reach():
    scene = late_game(Njal="lawspeaker", Egil="hothead")
    terms = {"Aud": Decimal("2.5"), "Egil": 2, "Njal": Decimal("2.5")}
    assert "agree" in meant(scene.tell("Njal", "peace: 2.5 for me, 2.5 for you, 2 for Egil"))
    ending = scene.end_turn(skald={"order": "sue_for_peace", "allocation": terms}).ending
    assert (ending.kind, ending.payout) == ("peace", terms)


def test_terms_that_a_third_refuses_come_back_as_a_share_for_each_longhouse():
    scene = late_game(Njal="lawspeaker", Egil="hothead")
    answer = scene.tell("Njal", "I propose peace: Aud 3.5, Njal 3, Egil 0.5.")
    assert buttons(answer)[-1] == "Aud 2, Egil 2, Njal 3"
    assert (
        scene.end_turn(skald={"order": "sue_for_peace", "allocation": FAIR}).ending.payout == FAIR
    )


def test_terms_that_do_not_add_up_get_a_counter_offer():
    answer = late_game(Njal="lawspeaker").tell("Njal", "peace: Aud 9, Njal 3")
    assert "exactly the pot" in answer and meant(answer)["peace"].allocation == FAIR


def test_a_puppeteer_speaks_and_answers_as_his_puppet():
    ruse = Ruse(longhouse="Thord", was_compromised=False, captor="Egil", insiders=("Egil", "Njal"))
    scene = Scene(
        "Aud-Thord",
        turn=6,
        allies=False,
        owners={"Thord": "Egil"},
        puppets={"Thord": "Njal"},
        ruses={"Thord": ruse},
    )
    assert scene.view("Aud").game.longhouses["Thord"] == Longhouse(owner="Thord")
    assert meant(scene.told("Thord"), "Thord")["assault"].leader == "Thord"
    assert "agree" in meant(scene.tell("Thord", "Shall we be allies?"), "Thord")


def test_nonsense_is_not_understood_and_is_never_echoed():
    answer = Scene().tell("Njal", "<b>zebra</b> {you} %s")
    assert answer.startswith("I don't understand") and "zebra" not in answer


def test_it_says_when_it_has_had_enough_talk_for_one_turn():
    scene = Scene()
    answers = [scene.tell("Njal", "What do you know?") for _ in range(MOST_LINES_FROM_ONE + 1)]
    assert all(answers[:-1]) and "Enough talk" in answers[-2] and answers[-1] == ""


def test_an_ally_who_is_asked_to_assault_him_warns_him():
    scene = Scene("Aud-Njal Egil-Njal", seed=STEADFAST)
    scene.say("Egil", Remark(recipient="Njal", text="Support my assault on Aud."))
    scene.talk()
    assert "refuse" in meant(scene.told("Njal", "Egil"), listener="Egil")
    assert meant(scene.told("Njal"))["warn"].target == "Egil"


def test_one_who_speaks_in_his_own_words_is_offered_a_march_once():
    scene = Scene(allies=False, seed=STEADFAST)
    assert "assault" not in meant(scene.tell("Njal", "Agreed."))  # as a bot would put it
    assert meant(scene.tell("Njal", "great, thanks"))["assault"].target not in ("Aud", "Njal")
    scene.tell("Njal", "nah")
    assert "assault" not in meant(scene.tell("Njal", "thanks anyway"))


def test_to_ask_for_a_defense_in_return_is_not_taken_for_a_promise():
    scene = Scene(seed=STEADFAST)
    assert "ask_defense" in meant(scene.tell("Njal", "Egil is going to attack you."))
    scene.tell("Njal", "Help me defend this turn.")
    scene.end_turn()
    assert "accuse" not in meant(scene.told("Njal"))


def test_it_does_not_speak_of_a_plot_on_its_own_hall_as_if_on_another():
    scene = Scene("Aud-Njal Egil-Njal", seed=STEADFAST)
    scene.say("Egil", Remark(recipient="Njal", text="Thord is going to attack you."))
    news = scene.tell("Njal", "any news of thord?")
    assert "Thord" in news and "Njal" not in news


def test_it_does_not_thank_him_for_a_rival_assault_where_he_promised_support():
    scene = Scene(seed=STEADFAST)
    scene.tell("Njal", "I will support your assault on Egil.")
    scene.end_turn(kinsmen={"Aud": assault("Egil")})
    assert "accuse" in meant(scene.told("Njal"))


def test_it_owns_to_an_assault_that_it_made_behind_a_mask():
    scene = Scene(seed=STEADFAST)
    scene.sheets["Njal"] = read_sheet({"kinsmen": {"Njal": assault("Aud")}} | skald("mask"))
    scene.end_turn()
    assert says_one_of(scene.tell("Njal", "You attacked me!"), "steadfast", "guilty")


def test_the_table_turns_on_whoever_runs_away_with_the_game():
    owners = dict.fromkeys(("Gudrid", "Thord"), "Aud")
    marches = [
        order.longhouse
        for seed in range(10)
        for sheet in Scene("all", turn=6, seed=str(seed), owners=owners).sheets.values()
        for order in sheet.kinsmen.values()
        if order.order == "assault"
    ]
    assert len(marches) >= 10
    assert sum(it in ("Aud", *owners) for it in marches) > 0.8 * len(marches)


def test_its_pledge_stands_for_a_turn_so_that_he_can_return_it():
    for returned, relationship in [({"Njal": "allies"}, "allies"), ({}, "contact")]:
        scene = Scene(allies=False, seed=STEADFAST)
        scene.end_turn()
        assert scene.position.pledge("Njal", "Aud") == "allies"
        assert scene.sheets["Njal"].pledges.get("Aud") != "contact"
        scene.end_turn(pledges=returned)
        assert scene.position.relationship("Njal", "Aud") == relationship
