"""Proof files. The one beside this is never written again, and every release must read it."""

import json
import re
from pathlib import Path

import pytest

from gothi_chain.proofs import branch_of
from gothi_chain.spending import Domain
from gothi_cli.chain.proof_file import ProofFile
from gothi_cli.failure import Failure
from tests.cli.saved import SAVED

KEPT = Path(__file__).with_name("proofs-v1.json")
TEXT = KEPT.read_text()


@pytest.fixture
def read(tmp_path):
    def read(content):
        (file := tmp_path / "proofs.json").write_bytes(
            content.encode() if isinstance(content, str) else content
        )
        return ProofFile.read([str(file)])

    return read


def test_the_kept_file_gives_the_roots_and_the_signature_that_it_always_has():
    saved = ProofFile.read([str(KEPT)]).saved
    branches = [branch_of(saved.wallet, it) for it in saved.proofs]
    assert [it.leaf[1:] for it in branches] == [(5_000_000, 0, 0), (3_500_000, 1_000_000, 500_000)]
    assert [it.root().sealed().hex() for it in branches] == [
        "0a2485caf67619d5bce238fa083f44c0fa9014d86edb35484096aed1d74588e1",
        "93fd8c2977b9a6739a033438aff4a6e92b96fb608e1d3fb8a8bb575e06f4c308",
    ]
    domain = Domain(saved.chain_id, saved.contract)
    assert domain.checked(saved.wallet, 500_000, saved.proofs[1].signature)


@pytest.mark.parametrize("way", SAVED)
def test_it_reads_the_same_however_it_was_saved(read, way):
    assert read(SAVED[way](TEXT)).saved == read(TEXT).saved


def test_capitals_numbers_new_fields_and_a_file_that_was_appended_to_read_the_same(read):
    for text in (
        re.sub(r"0x\w+", lambda it: it[0].upper(), TEXT),
        re.sub(r'"([\d.]+)"', r"\1", TEXT),
        json.dumps(json.loads(TEXT) | {"of_a_later_release": 1}),
        TEXT * 2,
    ):
        assert text != TEXT and read(text).proofs == read(TEXT).proofs


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        (TEXT[:400], "it is cut short"),
        (TEXT.replace('"hash":"0x', '"hash":"0xg', 1), r"proofs\[0\].siblings\[0\].hash is wrong"),
        (TEXT.replace('"balance":"5"', '"balance":"5,0"'), r"proofs\[0\].balance is wrong"),
        (TEXT.replace('"wallet"', '"owner"'), "wallet is missing"),
        (TEXT.replace(".v1", ".v2"), "has the format 'gothi.proofs.v2'"),
        ('{"code": "no_chain", "detail": "There is none."}', "a server's refusal"),
        ("[]", "is no proof file"),
        ("<!doctype html>", "is not JSON"),
    ],
    ids=lambda it: it[:24],
)
def test_a_damaged_one_is_refused_with_the_cause(read, text, cause):
    with pytest.raises(Failure, match=cause):
        read(text)
