"""Each mistake gets one line that names it, and no line has a key."""

import json
import sys

import pytest
from eth_utils import to_checksum_address

from gothi_cli.chain import given
from tests.chain_cli.scene import run, says
from tests.harness.processes import complaint, dead_port

KEY = "0x" + "7e" * 32


def test_the_wrong_chain_contract_or_node(scene, capsys, monkeypatch):
    aud = scene.aud
    scene.begin()
    assert "--node URL, or in GOTHI_CHAIN_URL" in complaint(run(capsys, "verify", aud.file))
    with dead_port() as port:
        monkeypatch.setenv("GOTHI_CHAIN_URL", f"http://127.0.0.1:{port}/secret-of-the-account")
        said = complaint(run(capsys, "verify", aud.file))
        assert "The node does not answer" in said and "secret" not in said
        says(aud.verify(), 0)  # the flag overrides the setting
    body = json.loads(aud.file.read_text())
    aud.file.write_text(json.dumps(body | {"chain_id": 1}))
    assert "The node is of chain 31337" in complaint(aud.exit())
    aud.file.write_text(json.dumps(body | {"contract": aud.address}))
    assert f"has no contract at {aud.address}" in complaint(aud.verify())


def test_the_wrong_key_no_key_and_no_gas(scene, net, monkeypatch):
    aud, egil = scene.aud, scene.egil
    scene.begin()
    assert "No checkpoint is pending" in complaint(aud.challenge())
    scene.post(5, 2, 1)
    assert "cannot challenge" in complaint(scene.custody.challenge())
    for command in ("challenge", "exit"):
        said = complaint(scene.run(command, aud.file, "--key-file", egil.key_file))
        assert said == f"The key is that of {egil.address}, and the file is of {aud.address}."
    monkeypatch.setenv("GOTHI_CHAIN_KEY", aud.wallet.key)  # an operator's setting
    assert "with --key-file" in complaint(scene.run("exit", aud.file))
    swapped = complaint(scene.run("exit", aud.key_file, "--key-file", aud.file))
    assert aud.wallet.key[2:10] not in swapped
    net.client.ask("anvil_setBalance", aud.address, "0x0")
    assert "too little ether to pay for gas" in complaint(aud.exit())

    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    monkeypatch.setattr(given, "getpass", lambda _: egil.wallet.key)
    says(scene.run("challenge", egil.file), 0, "Challenged checkpoint 2.")


@pytest.mark.parametrize(
    "arguments",
    [("exit", KEY), ("deploy", KEY[2:].upper()), ("exit", "a.json", f"--key-file={KEY}")],
)
def test_a_key_among_the_arguments_is_refused_and_not_repeated(capsys, arguments):
    said = complaint(run(capsys, *arguments))
    assert "looks like a private key" in said and "7e7e" not in said.lower()


def test_an_address_with_a_slip_is_refused(capsys):
    right = to_checksum_address("0x" + "ab" * 20)
    for typed, cause in [(right[:-1] + "0", "has a slip"), (right[:-1], "must be an address")]:
        arguments = "deploy", "--games-per-day", 5, "--custodian", typed
        assert f"--custodian {cause}" in complaint(run(capsys, *arguments))


@pytest.mark.parametrize(
    "arguments",
    [
        *((it, "a") for it in ("verify", "challenge", "claim", "exit")),
        ("deploy", "--games-per-day=1"),
        ["demo"],
    ],
)
def test_without_the_extra_it_says_how_to_get_it(capsys, monkeypatch, arguments):
    for name in list(sys.modules):
        if name.startswith(("gothi_chain.", "gothi_cli.chain.")):
            monkeypatch.delitem(sys.modules, name)
        elif name.startswith(("web3", "eth_")):
            monkeypatch.setitem(sys.modules, name, None)
    assert "pip install -e '.[chain]'" in complaint(run(capsys, *arguments))
