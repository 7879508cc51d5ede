"""`gothi chain deploy` and `gothi chain demo`."""

import re
from decimal import Decimal

import pytest

from gothi_chain.contract import Coin
from gothi_events.chain.values import CUSTODY
from gothi_events.setting_types import DAY
from tests.chain_cli.scene import says
from tests.harness.processes import complaint, dead_port, gothi


def terms_after(done, net):
    (address,) = re.findall(r"GOTHI_CHAIN_CONTRACT=(\w+)", says(done, 0))
    return Coin.at(net.client, address).terms[:-1]


def test_it_deploys_with_the_terms_given_and_prints_no_secret(scene, net, monkeypatch):
    aud, egil = scene.aud, scene.egil
    monkeypatch.setenv("GOTHI_CHAIN_KEY", aud.wallet.key)
    done = scene.run("deploy", "--games-per-day", 50)
    assert terms_after(done, net) == (aud.address, aud.address, 50, 3 * DAY, 3 * DAY, 30 * DAY)
    assert not done.stderr and aud.wallet.key[2:] not in done.stdout and net.url not in done.stdout

    short = "--challenge-seconds=60", f"--answer-seconds={DAY}", f"--silence-seconds={2 * DAY}"
    own = "--key-file", egil.key_file, "--custodian", aud.wallet.account.address
    done = scene.run("deploy", "--games-per-day", 1, *short, *own)
    assert terms_after(done, net) == (egil.address, aud.address, 1, 60, DAY, 2 * DAY)
    says(done, 0, f"GOTHI_CHAIN_KEY_FILE={egil.key_file}", "GOTHI_CHAIN_CHECKPOINT_SECONDS=60")
    assert re.fullmatch(r"gothi: --challenge-seconds is 1 minute, .* finality .*\n", done.stderr)


def test_terms_that_cannot_work_cost_no_gas(scene):
    deploy = "deploy", "--games-per-day", 1, "--key-file", scene.aud.key_file
    assert "other two together" in complaint(scene.run(*deploy, "--silence-seconds", 6 * DAY))
    assert "zero address" in complaint(scene.run(*deploy, "--custodian", CUSTODY))
    assert scene.aud.wallet.signer.nonce() == 0


@pytest.mark.soak
def test_the_demo_ends_with_tokens_and_leaves_a_real_server_and_chain_alone(tmp_path):
    with dead_port() as port:
        real = {
            "port": port,
            "data": tmp_path / "data",
            "database_url": f"postgresql://gothi@127.0.0.1:{port}/gothi",
            "chain_url": f"http://127.0.0.1:{port}",
            "chain_key_file": tmp_path / "key",
            "chain_confirmations": 1000,
            "minting_needs_verification": True,
        }
        done = gothi("chain", "demo", cwd=tmp_path, patience=170, TMPDIR=tmp_path, **real)
    assert (done.returncode, done.stderr) == (0, "")
    leaves = dict(re.findall(r"(0x\w{40})  ([\d.]+) GTH", done.stdout))
    assert sum(map(Decimal, leaves.values())) == 8
    wallet, tokens = re.search(r"balanceOf\((\w+)\) = ([\d.]+) GTH\n\Z", done.stdout).groups()
    assert leaves[wallet] == tokens and Decimal(tokens) >= 1
    assert list(tmp_path.iterdir()) == []
