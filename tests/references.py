"""The reference cases of the mechanics, as pytest parameters."""

import json
import os
from pathlib import Path

import pytest

FOLDER = Path(os.environ.get("REFERENCE_DIR") or Path(__file__).parent / "reference")


def cases(name):
    """One `(constants, case)` for each case of a file."""
    data = json.loads((FOLDER / f"{name}.json").read_text(encoding="utf-8-sig"))
    return [
        pytest.param(data["constants"], case, id=case["name"], marks=pytest.mark.reference)
        for case in data["cases"]
    ]
