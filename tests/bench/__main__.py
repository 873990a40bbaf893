"""Runs every benchmark, or those named: `make bench ARGS="frames sokoban"`."""

import subprocess
import sys
from pathlib import Path

names = sorted(path.stem for path in Path(__file__).parent.glob("[a-z]*.py"))
if unknown := set(sys.argv[1:]) - set(names):
    sys.exit(f"no benchmark named {min(unknown)}; choose from {', '.join(names)}")
for name in sys.argv[1:] or names:
    print(f"\n== {name}", flush=True)
    # A process each, so that none inherits another's caches or memory.
    script = f"from tests.bench.{name} import main; main()"
    subprocess.run([sys.executable, "-c", script], check=True)
