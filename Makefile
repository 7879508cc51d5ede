PYTHON ?= python3
BIN := .venv/bin

.PHONY: run demo test lint bench schemas pins clean

run: .venv/run.stamp  ## serve the game; ARGS="--port 9000" passes flags on
	@exec $(BIN)/gothi up $(ARGS)

demo: .venv/run.stamp  ## watch seven bots play a game
	@$(BIN)/gothi demo

test: .venv/dev.stamp
	$(BIN)/pytest -n 2 --dist worksteal $(ARGS)

lint: .venv/dev.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/run.stamp
	$(BIN)/python -m benchmarks $(ARGS)

schemas: .venv/run.stamp  ## write the schema of each new event type; never changes an old one
	$(BIN)/python -m gothi_events.schemas schemas

pins:  ## pin the requirements anew; needs uv
	uv pip compile --quiet --universal --python-version 3.11 --no-header pyproject.toml -o requirements/run.txt
	uv pip compile --quiet --universal --python-version 3.11 --no-header pyproject.toml --group dev -c requirements/run.txt -o requirements/dev.txt

clean:
	rm -rf .venv dist

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Gothi needs Python 3.11 or later. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/%.stamp: requirements/%.txt pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet -r $<
	$(BIN)/python -m pip install --quiet --no-deps --editable .
	@$(BIN)/python -m compileall -q libs services
	@touch $@
