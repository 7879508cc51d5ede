"""`gothi chain verify --server`, whatever the server sends."""

import errno
import json
import os
from pathlib import Path

from gothi_cli.chain import watch
from gothi_cli.chain.proof_file import ProofFile
from tests.chain_cli.scene import says, server_of
from tests.harness.chain import WINDOW
from tests.harness.processes import complaint


def test_nothing_that_a_server_sends_costs_a_good_proof(scene):
    aud, egil, first = scene.aud, scene.egil, scene.begin()
    second = scene.post((4, 0, 1), 2, 2)
    aud.save(aud.proof(1, first), pending := aud.proof(2, second, signed=1))
    saved = aud.file.read_bytes()

    def changed(**fields):
        return aud.body(pending.model_copy(update=fields))

    refusal = {"title": "", "status": 503, "code": "unavailable", "detail": "Gone\x1b[2J"}
    for body, status, warning in [
        (aud.body(), 200, ""),
        (changed(signed=None, signature=None), 200, ""),
        (changed(signed=pending.balance), 200, ""),
        (changed(balance=pending.balance + 1), 200, "proof of checkpoint 2 does not check out"),
        (changed(checkpoint=10**90), 200, "does not check out"),
        (egil.body(egil.proof(2, second)), 200, f"sends the proofs of the wallet {egil.address}"),
        ("<html>", 200, "sends no proofs"),
        ("<html>", 502, "its status is 502"),
        (json.dumps(refusal), 503, r"refuses: Gone\x1b[2J"),
        (" " * 2**21, 200, "sends far more"),
    ]:
        with server_of(body, status) as url:
            done = aud.verify("--server", url)
        says(done, 0, "All is well.")
        assert warning in done.stderr and bool(warning) == bool(done.stderr), done.stderr
        assert aud.file.read_bytes() == saved


def test_the_file_keeps_a_withdrawal_until_it_is_long_claimed_and_sheds_the_rest(scene, net):
    aud = scene.aud
    scene.begin()

    def fetched(number, *leaf):
        with server_of(aud.body(aud.proof(number, tree := scene.post(leaf, 2, 1)))) as url:
            says(aud.verify("--server", url), 0, "Saved the proofs")
        net.finalize()
        return tree

    withdrawn = fetched(2, 4, 1)
    for number in (3, 4, 5):
        fetched(number, 4)
    assert [it.checkpoint for it in aud.proofs] == [2, 3, 4, 5]
    fetched(6, 4)
    assert [it.checkpoint for it in aud.proofs] == [2, 4, 5, 6]
    listed = json.loads(aud.file.read_text())["withdrawals"]
    assert listed == [{"checkpoint": 2, "amount": "1", "status": "claimable"}]
    aud.wallet.do("claim", 2, *withdrawn.branch(aud.address))
    fetched(7, 4)
    assert aud.proofs[0].checkpoint == 2
    net.wait(WINDOW)
    fetched(8, 4)
    assert [it.checkpoint for it in aud.proofs] == [6, 7, 8]


def test_a_claim_takes_each_final_withdrawal_and_leaves_the_balance_in(scene, net):
    aud = scene.aud
    scene.begin()
    proofs = [aud.proof(2, scene.post((4, 1), 2, 1))]
    aud.save(*aud.proofs, *proofs)
    assert "no withdrawal that is final" in complaint(aud.claim())
    net.finalize()
    proofs.append(aud.proof(3, scene.post((2, 2), 2, 1)))
    net.finalize()
    aud.save(*proofs)
    says(aud.claim(), 0, "Claimed 1 GTH", "Claimed 2 GTH", "a balance of 2 GTH")
    assert (aud.tokens, net.coin.status().requests) == (3, 0)
    assert "no withdrawal that is final" in complaint(aud.claim())


def test_a_proof_that_does_not_check_out_is_kept_until_a_good_one_comes(scene):
    aud, first = scene.aud, scene.begin()
    good, ahead = aud.proof(1, first), aud.proof(2, first)
    aud.save(good.model_copy(update={"balance": good.balance + 1}), ahead)
    says(aud.verify(), 1, "checkpoint 1 does not match", "2, which the contract has not reached")
    with server_of(aud.body(good)) as url:
        assert "does not match" not in says(aud.verify("--server", url), 1)
    assert aud.proofs == (good, ahead)


def test_a_file_that_cannot_be_saved_is_an_alarm_and_stays_whole(scene, monkeypatch):
    aud = scene.aud
    scene.begin()
    saved, body = aud.file.read_bytes(), aud.body(aud.proof(2, scene.post(5, 2, 1)))

    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with server_of(body) as url:
        says(aud.verify("--server", url), 1, "New proofs were not saved.", "No space left")
    assert aud.file.read_bytes() == saved and not list(Path(scene.folder).glob("*.partial"))


def test_saving_keeps_what_another_run_has_saved_meanwhile(scene):
    aud, tree = scene.aud, scene.begin()
    one, two, three = (aud.proof(it, tree) for it in (1, 2, 3))
    file = ProofFile.read([str(aud.file)])
    aud.save(one, three)
    file.keep([one, two], [])
    assert aud.proofs == (one, two, three)


def test_a_node_that_has_stopped_following_its_chain_proves_nothing(scene, net, monkeypatch):
    scene.begin()
    late = net.client.block().time + 5 * 3600
    monkeypatch.setattr(watch, "time", lambda: late)
    says(scene.aud.verify(), 1, "The node's last block is 5 hours old")


def test_a_file_is_never_made_over_to_another_wallet(scene):
    scene.begin()
    aud, egil = scene.aud, scene.egil
    assert f"is of the wallet {aud.address}" in complaint(aud.verify("--wallet", egil.address))
    assert "Take one wallet at a time" in complaint(aud.verify(egil.file))
