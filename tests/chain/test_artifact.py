"""`make lint` holds the shipped ABI and bytecode to the source, by `tools.contract --check`."""

import json

import pytest

from tools import contract

SOURCE = "@external\ndef part() -> uint256:\n    return 8\n"


def test_the_check_fails_when_the_source_or_the_shipped_file_has_changed(tmp_path, monkeypatch):
    def run(*arguments):
        monkeypatch.setattr("sys.argv", ["contract", *arguments])
        contract.main()

    monkeypatch.setattr(contract, "FOLDER", tmp_path)
    source, shipped = tmp_path / "GothiCoin.vy", tmp_path / "GothiCoin.json"
    source.write_text(SOURCE)
    run()
    run("--check")
    made = json.loads(shipped.read_text())
    source.write_text(SOURCE.replace("8", "9"))
    with pytest.raises(SystemExit, match="make contract"):
        run("--check")
    source.write_text(SOURCE)
    for part in "abi", "bytecode", "runtime_bytecode":
        shipped.write_text(json.dumps(made | {part: made[part][:-2]}, indent=1) + "\n")
        with pytest.raises(SystemExit, match="make contract"):
            run("--check")
