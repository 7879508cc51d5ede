"""A player gets all his final coins from an operator who cheats, and none stay behind."""

from gothi_chain.tree import Tree
from gothi_events.setting_types import DAY
from tests.chain_cli.scene import says
from tests.harness.chain import GTH, WINDOW, reverts
from tests.harness.processes import complaint


def test_he_takes_a_balance(scene, net):
    aud, first = scene.aud, scene.begin()
    says(aud.verify(), 0, "the last final one: a balance of 5 GTH", "All is well.")
    second = scene.post(1, 2, 5)
    says(aud.verify(), 1, "no proof of the pending checkpoint, 2", "`gothi chain challenge` before")
    aud.save(aud.proof(1, first), aud.proof(2, second))
    says(aud.verify(), 1, "short-changes this wallet: 4 GTH of its coins are missing")

    says(aud.challenge(), 0, "Challenged checkpoint 2.", "must answer by")
    assert "Challenged" not in says(aud.challenge(), 0, "must answer by")
    with reverts("short-changed"):
        net.operator.do("answer", *second.branch(aud.address), 0, b"")
    says(aud.verify(), 1, "Your challenge keeps checkpoint 2 from becoming final")
    net.wait(2 * WINDOW)
    says(aud.verify(), 1, "anyone may freeze the chain")
    says(aud.exit(), 0, "Froze the chain at checkpoint 1.", "Escaped with 5 GTH.", "2 is void")
    says(scene.egil.verify(), 1, "frozen for ever", "Run `gothi chain exit` for your 2 GTH")
    assert "frozen" in complaint(scene.egil.challenge())
    assert scene.all_escape() == [5, 2, 1]
    says(aud.verify(), 0, "has been paid out", "Tokens held by the wallet: 5 GTH", "All is well.")


def test_he_debits_more_than_was_signed(scene, net):
    aud = scene.aud
    scene.begin()
    honest = scene.post((4, 0, 1), 2, 2)
    net.finalize()
    for it in (scene.egil, scene.custody):
        it.save(it.proof(2, honest))
    aud.save(aud.proof(2, honest, signed=2))
    says(aud.verify(), 0, "Signed for and not spent: 1 GTH")

    greedy = scene.post((1, 0, 4), 2, 5)
    forged = aud.proof(3, greedy, signed=4).model_copy(
        update={"signature": scene.egil.wallet.sign_total(4 * GTH)}
    )
    aud.save(*aud.proofs, forged)
    says(aud.verify(), 1, "it is debited 2 GTH that it did not sign for")
    says(aud.exit(), 0, "Challenged checkpoint 3.")
    net.wait(2 * WINDOW)
    assert scene.all_escape() == [4, 2, 2]


def test_he_ignores_an_exit(scene, net):
    aud = scene.aud
    first = scene.begin()
    says(aud.exit(), 0, "Requested the exit.", "Run this again before")
    assert "Requested" not in says(aud.exit(), 0, "An exit is requested.")
    second = scene.post(5, 2, 1)
    aud.save(aud.proof(1, first), aud.proof(2, second))
    says(aud.verify(), 1, "its exit is ignored, and 5 GTH are kept back")
    says(aud.exit(), 0, "Challenged checkpoint 2.")
    net.wait(WINDOW)
    assert "transaction" not in says(aud.exit(), 0, "must answer by")
    net.wait(WINDOW)
    assert scene.all_escape() == [5, 2, 1]
    assert net.coin.status().requests == 1


def test_a_depositor_needs_nothing_from_the_server_and_gets_back_what_was_left_out(scene, net):
    aud, egil = scene.aud, scene.egil
    tree = scene.post((0, 7), 0, 1, games=1)
    net.finalize()
    aud.save(aud.proof(1, tree))
    says(aud.verify(), 0, "Withdrawals of 7 GTH can be claimed")
    says(aud.exit(), 0, "Claimed 7 GTH from checkpoint 1.", "Nothing is left")
    aud.wallet.do("transfer", egil.address, 3 * GTH)
    egil.wallet.do("deposit", 2 * GTH)
    assert "give --wallet and --contract" in complaint(egil.verify())
    whose = "--wallet", egil.address, "--contract", net.coin.address
    says(egil.verify(*whose), 0, "Deposited, and in no checkpoint yet: 2 GTH.")

    tree = scene.post(0, 2, 1)
    says(egil.verify(*whose), 1, "no proof of the pending checkpoint, 2")
    says(egil.challenge(), 0, "Challenged checkpoint 2.")
    net.operator.do("answer", *tree.branch(egil.address), 0, b"")
    net.finalize()
    scene.custody.save(scene.custody.proof(2, tree))
    says(egil.verify(), 0, "Checkpoint 2, the last final one: a balance of 2 GTH")
    assert egil.proofs == (egil.proof(2, tree),)

    egil.wallet.do("deposit", GTH)
    scene.post(0, 0, 4)
    says(egil.exit(), 0, "Challenged checkpoint 3.")
    net.wait(2 * WINDOW)
    says(egil.exit(), 0, "Escaped with 2 GTH.", "Took back 1 GTH of deposits.")
    assert scene.all_escape() == [4, 3, 1]


def test_a_second_leaf_of_a_wallet_does_not_take_the_place_of_its_own(scene, net):
    aud, egil, custody = scene.aud, scene.egil, scene.custody
    leaves = [aud.leaf(5), aud.leaf(1), egil.leaf(1), custody.leaf(1)]
    tree = net.post(leaves, games=1)
    net.finalize()
    swapped = Tree([leaves[1], leaves[0], *leaves[2:]])  # the same root, and the other's branch
    aud.save(aud.proof(1, tree), aud.proof(1, swapped))
    for it in (egil, custody):
        it.save(it.proof(1, tree))
    says(aud.verify(), 0, "a balance of 5 GTH")
    net.wait(30 * DAY)
    assert scene.all_escape() == [6, 1, 1]


def test_a_checkpoint_that_it_is_too_late_to_challenge_is_not_made_final(scene, net):
    aud, first = scene.aud, scene.begin()
    aud.save(aud.proof(1, first), aud.proof(2, scene.post(0.5, 2, 5.5)))
    net.wait(WINDOW)
    assert "The time to challenge checkpoint 2 ended" in complaint(aud.challenge())
    says(aud.exit(), 1, "Only a freeze can stop it now")
    assert net.coin.status().final == 1
    net.wait(30 * DAY)
    assert scene.all_escape() == [5, 2, 1]


def test_all_is_not_well_once_a_theft_has_become_final(scene, net):
    aud, custody, first = scene.aud, scene.custody, scene.begin()
    second = scene.post(4, 3.5, 0.5)
    net.finalize()
    for it in (aud, custody):
        it.save(it.proof(1, first), it.proof(2, second))
    says(aud.verify(), 1, "Checkpoint 2 took 1 GTH from this wallet")
    says(custody.verify(), 0)  # whose coins come and go with no signature


def test_nobody_freezes_himself_in_with_a_file_that_is_too_old(scene, net):
    aud = scene.aud
    scene.begin()
    tree = scene.post(5, 2, 1)
    net.finalize()
    scene.post(5, 2, 1)
    assert "needs your proof of the last final checkpoint, 2" in complaint(aud.challenge())
    net.wait(30 * DAY)
    assert "transaction" not in says(aud.exit(), 1, "older than the last final checkpoint, 2")
    newer = scene.folder / "proofs (1).json"
    newer.write_text(aud.body(aud.proof(2, tree)))
    says(scene.run("exit", aud.file, newer, "--key-file", aud.key_file), 0, "Escaped with 5 GTH.")


def test_an_empty_leaf_may_be_left_out_until_the_wallet_deposits_again(scene, net):
    aud = scene.aud
    tree = scene.post((0, 7), 0, 1, games=1)
    net.finalize()
    aud.wallet.do("claim", 1, *tree.branch(aud.address))
    aud.wallet.do("deposit", GTH)
    aud.save(aud.proof(2, scene.post((0, 1), 0, 1)))
    says(aud.exit(), 0, "Checkpoint 2 can be made final from")
    net.wait(WINDOW)
    says(aud.exit(), 0, "Made checkpoint 2 final.", "Claimed 1 GTH", "Nothing is left")
    scene.post(0, 0, 1)
    net.finalize()
    says(aud.verify(), 0, "The file shows no balance.")
    aud.wallet.do("deposit", GTH)
    scene.post(1, 0, 1)
    net.finalize()
    says(aud.verify(), 1, "older than the last final checkpoint, 4: its last proof is of 2")
