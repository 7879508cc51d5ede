"""S8: anyone can check a draw with nothing but SHA-256."""

from hashlib import sha256
from itertools import combinations

from gothi_rules import draw
from gothi_rules.draws import seed_hash
from tests.rules.positions import GOTHI


def by_hand(prefix, candidates):
    return sorted(candidates, key=lambda it: sha256(f"{prefix}|{it}".encode()).hexdigest())


def test_a_draw_takes_the_candidates_with_the_lowest_hashes_of_their_utf8_text():
    assert draw("sæði", 12, "contact", "Aud", GOTHI, 3) == by_hand("sæði|12|contact|Aud", GOTHI)[:3]


def test_a_comm_is_drawn_under_its_two_ends_joined_by_a_plus():
    pairs = list(combinations(GOTHI, 2))
    drawn = draw("saga", 1, "survey", "Aud", pairs, len(pairs))
    assert list(map("+".join, drawn)) == by_hand("saga|1|survey|Aud", map("+".join, pairs))


def test_a_draw_takes_all_there_is_when_there_are_too_few():
    assert draw("saga", 1, "berserker", "Aud", ["Njal"], 2) == ["Njal"]
    assert draw("saga", 1, "berserker", "Aud", [], 2) == []


def test_the_published_hash_is_the_sha256_of_the_seed():
    assert seed_hash("abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"
