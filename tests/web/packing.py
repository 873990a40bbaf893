"""Runs pygbag on a copy of the project, as one of its users would."""

import shutil
import subprocess
import sys

from web.tools import ROOT

# What a used checkout gathers. Each stands in for a folder too large to copy.
CLUTTER = (".venv/lib/six.py", ".git/HEAD", ".mypy_cache/3.11/a.json", "dist/old.zip")


def pack_with_plain_pygbag(folder):
    """Gives the archive. The template and icon are local only so that nothing is downloaded."""
    project = folder / "project"
    skipped = shutil.ignore_patterns(".venv", ".git", ".*_cache", ".hypothesis", "build", "dist")
    shutil.copytree(ROOT, project, ignore=skipped)
    for screenshot in project.glob("*.png"):
        screenshot.unlink()  # pygbag.ini can leave out a file only by its exact name.
    for name in CLUTTER:
        (project / name).parent.mkdir(parents=True, exist_ok=True)
        (project / name).touch()
    (folder / "page.tmpl").touch()
    local = ["--template", folder / "page.tmpl", "--icon", project / "assets/built/icon.png"]
    command = [sys.executable, "-m", "pygbag", "--build", *local, "."]
    subprocess.run(command, cwd=project, check=True, capture_output=True, timeout=120)
    return project / "build" / "web" / "project.apk"
