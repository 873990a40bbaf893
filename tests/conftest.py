import os

import pytest
from hypothesis import settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

SOAK = os.environ.get("SOAK") == "1"

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=1000 if SOAK else 60
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def soak():
    """True under `make soak`, where long checks run whole and not as a seeded sample."""
    return SOAK
