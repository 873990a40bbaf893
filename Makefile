# Each target sets up what it needs in .venv.
PYTHON ?= python3
BIN := .venv/bin
PY := $(BIN)/python
RUNTIME_FLAG := $(if $(RUNTIME),--runtime $(RUNTIME))
ADDRESS_FLAG := $(if $(ADDRESS),--address $(ADDRESS))
export PYGAME_HIDE_SUPPORT_PROMPT := 1

.PHONY: run debug web serve dist test check test-web soak bench assets routes revisions frames animation fonts

run: fonts
	$(PY) main.py $(ARGS)

debug: fonts
	$(PY) main.py --debug $(ARGS)

web: .venv/has-web fonts
	$(PY) -m web.build $(RUNTIME_FLAG) $(ADDRESS_FLAG)

serve: web
	$(PY) -m web.serve

dist: .venv/has-web fonts
	$(PY) -m web.dist $(RUNTIME_FLAG) $(ADDRESS_FLAG)

test: .venv/has-test
	$(PY) main.py verify
	$(PY) -m pytest -q -n auto --ignore tests/browser $(ARGS)

check: .venv/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

test-web: .venv/has-dev fonts
	$(PY) -m web.build --runtime bundled --out build/test-site
	LANTERN_SITE=build/test-site $(PY) -m pytest -q -n auto --maxprocesses 4 tests/browser $(ARGS)

soak: export SOAK := 1
soak: export REQUIRE_FONTS := 1
soak: fonts test test-web

bench: .venv/has-dev fonts
	$(PY) -m tests.bench $(ARGS)

assets: .venv/has-assets
	$(PY) -m assets.tools.sheets
	$(PY) -m assets.tools.branding
	$(PY) -m assets.tools.sound
	$(PY) -m assets.tools.catalogues
	$(PY) -m assets.tools.manual

routes: .venv/has-fonts
	$(PY) main.py route --stale
	$(PY) main.py route --stale --medals
	$(PY) -m assets.tools.fireflies

revisions: .venv/has-fonts
	$(PY) -m assets.tools.revisions

frames: .venv/has-test
	RENEW_FRAMES=1 $(PY) -m pytest -q tests/test_frames.py

animation: .venv/has-assets
	$(PY) -m tests.animation docs/play.gif

fonts: .venv/has-fonts
	@$(PY) -m assets.tools.fonts

$(PY):
	$(PYTHON) -m venv .venv

# Marks that one of pyproject.toml's extras is installed.
.venv/has-%: pyproject.toml | $(PY)
	$(PY) -m pip install --quiet --disable-pip-version-check --editable ".[$*]"
	@touch $@
