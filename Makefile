PYTHON ?= python3
BIN := .venv/bin
WEB := services/gateway/gothi_gateway/web

.PHONY: run demo chain-demo test soak fuzz lint lint-web bench chaos schemas contract documents pins vendor clean

run: .venv/run.stamp  ## serve the game; ARGS="--port 9000" passes flags on
	@exec $(BIN)/gothi up $(ARGS)

demo: .venv/run.stamp  ## watch seven bots play a game
	@$(BIN)/gothi demo

chain-demo: .venv/chain.stamp  ## watch a game's winnings become tokens
	@$(BIN)/gothi chain demo

# With no bytecode kept, each process that a test starts would compile its modules anew.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/pytest --dist worksteal

test: .venv/dev.stamp
	$(PYTEST) -n 4 -m "not soak" $(ARGS)

soak: .venv/dev.stamp  ## the tests that are too long for `make test`
	$(PYTEST) -n 3 -m soak $(ARGS)

fuzz: .venv/dev.stamp  ## Schemathesis against a live server; ARGS="--seed 2 --only put_orders"
	PYTHONDONTWRITEBYTECODE= $(BIN)/python -m tests.fuzz $(ARGS)

lint: .venv/dev.stamp lint-web
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m tools.contract --check

lint-web: .venv/dev.stamp node_modules/.package-lock.json  ## needs Node.js and npm
	$(BIN)/python -m tools.vendor --check
	$(BIN)/python -m tools.documents --check
	npx tsc --checkJs
	npx prettier --check $(WEB)/js $(WEB)/css

bench: .venv/dev.stamp  ## beside the peers, which need Node.js and npm; ARGS=--help lists the rest
	$(BIN)/python -m benchmarks $(ARGS)

chaos: .venv/dev.stamp  ## play through faults, and check that nothing was lost; ARGS="--seed 2"
	@exec $(BIN)/python -m chaos $(ARGS)

schemas: .venv/run.stamp  ## write the schema of each new event type; never changes an old one
	$(BIN)/python -m gothi_events.schemas schemas

contract: .venv/dev.stamp  ## compile GothiCoin.vy into the file that the package ships
	$(BIN)/python -m tools.contract

documents: .venv/dev.stamp node_modules/.package-lock.json  ## write OpenAPI, AsyncAPI and their TypeScript anew
	$(BIN)/python -m tools.documents

pins:  ## pin the requirements anew; needs uv
	uv pip compile --quiet --universal --python-version 3.11 --no-header pyproject.toml -o requirements/run.txt
	uv pip compile --quiet --universal --python-version 3.11 --no-header pyproject.toml --all-extras --group dev -c requirements/run.txt -o requirements/dev.txt
	uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate pyproject.toml --extra chain -c requirements/dev.txt -o requirements/chain.txt

vendor: node_modules/.package-lock.json  ## copy the web client's libraries and fonts anew
	$(PYTHON) -m tools.vendor

clean:
	rm -rf .peers .venv dist node_modules

node_modules/.package-lock.json: package.json package-lock.json
	npm ci --ignore-scripts

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Gothi needs Python 3.11 or later. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/%.stamp: requirements/%.txt pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet -r $<
	$(BIN)/python -m pip install --quiet --no-deps --editable .
	@$(BIN)/python -m compileall -q libs services
	@touch $@
