PYTHON ?= python3
BIN := .venv/bin
CHECK_VERSION := -c 'import sys; sys.version_info >= (3, 11) or sys.exit( \
	"Warmunchies needs Python 3.11 or later, not %d.%d. Name one: make run PYTHON=python3.12" \
	% sys.version_info[:2])'
# An environment that an old Python made would go on failing after a new one is installed.
CHECK_VENV := $(BIN)/python $(CHECK_VERSION) || { rm -rf .venv; exit 1; }

.PHONY: run test test-browsers lint bench fuzz transcripts lock

run: .venv/ocr-tried
	$(BIN)/warmunchies serve $(ARGS)

test: .venv/test-ready
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 $(ARGS)

test-browsers: .venv/test-ready
	CI=true $(BIN)/pytest tests/browser/games --browser=firefox --browser=webkit --numprocesses 2 $(ARGS)

lint: .venv/test-ready
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/test-ready
	$(BIN)/python -m tests.benchmarks $(ARGS)

fuzz: .venv/test-ready
	$(BIN)/pip install --quiet --constraint requirements.lock --editable ".[fuzz]"
	$(BIN)/python -m tests.battles.api.fuzzing $(ARGS)

transcripts: .venv/test-ready
	$(BIN)/python -m tests.battles.games.transcribing

lock: | $(BIN)/pip
	$(BIN)/pip install --quiet uv
	$(BIN)/uv pip compile pyproject.toml --quiet --all-extras --universal --python-version 3.11 \
		--no-annotate --custom-compile-command "make lock" --output-file requirements.lock

$(BIN)/pip:
	@$(PYTHON) $(CHECK_VERSION)
	$(PYTHON) -m venv .venv

.venv/run-ready: pyproject.toml requirements.lock | $(BIN)/pip
	@$(CHECK_VENV)
	$(BIN)/pip install --quiet --constraint requirements.lock --editable .
	touch $@

# Where it has no wheels, all else works without it.
.venv/ocr-tried: .venv/run-ready
	@echo "Installing the reader of nutrition panels, which is about 400 MB."
	$(BIN)/pip install --quiet --constraint requirements.lock --only-binary :all: onnxruntime rapidocr \
		|| echo "That failed, so labels must be typed. To try again, delete $@."
	touch $@

.venv/test-ready: pyproject.toml requirements.lock | $(BIN)/pip
	@$(CHECK_VENV)
	$(BIN)/pip install --quiet --constraint requirements.lock --editable ".[dev]"
	touch $@ .venv/run-ready
