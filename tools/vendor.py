"""Copies the web client's libraries and fonts from node_modules, or with --check compares them."""

import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
VENDOR = ROOT / "services/gateway/gothi_gateway/web/vendor"

ORIGINS = {
    "preact": {"preact.js": "dist/preact.module.js"},
    "htm": {"htm.js": "dist/htm.module.js"},
    "@fontsource-variable/alegreya": {
        "alegreya.woff2": "files/alegreya-latin-wght-normal.woff2",
        "alegreya-italic.woff2": "files/alegreya-latin-wght-italic.woff2",
    },
    "@fontsource/grenze": {"grenze.woff2": "files/grenze-latin-600-normal.woff2"},
    "@fontsource/grenze-gotisch": {
        "grenze-gotisch.woff2": "files/grenze-gotisch-latin-600-normal.woff2"
    },
}


def main() -> None:
    for package, files in ORIGINS.items():
        licence = {f"{package.rpartition('/')[2]}.LICENSE.txt": "LICENSE"}
        for name, origin in (files | licence).items():
            ours, theirs = VENDOR / name, (ROOT / "node_modules" / package / origin).read_bytes()
            if "--check" not in sys.argv:
                ours.write_bytes(theirs)
            elif not ours.exists() or ours.read_bytes() != theirs:
                sys.exit(f"{name} is not that of {package} in package.json. Run `make vendor`.")


if __name__ == "__main__":
    main()
