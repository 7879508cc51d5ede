"""Compiles the contract into the file that the package ships, or with --check compares them."""

import json
import sys
from pathlib import Path

import vyper

FOLDER = Path(__file__).parents[1] / "libs/gothi_chain"


def compiled() -> str:
    source = (FOLDER / "GothiCoin.vy").read_text()
    made = vyper.compile_code(source, output_formats=["abi", "bytecode", "bytecode_runtime"])
    artifact = {
        "compiler": f"vyper {vyper.__version__}",
        "abi": made["abi"],
        "bytecode": made["bytecode"],
        "runtime_bytecode": made["bytecode_runtime"],
    }
    return json.dumps(artifact, indent=1) + "\n"


def main() -> None:
    shipped = FOLDER / "GothiCoin.json"
    if "--check" not in sys.argv:
        shipped.write_text(compiled())
    elif shipped.read_text() != compiled():
        sys.exit("GothiCoin.json is not what GothiCoin.vy compiles to. Run `make contract`.")


if __name__ == "__main__":
    main()
