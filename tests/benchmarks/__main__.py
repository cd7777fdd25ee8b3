"""Print the current figures: python -m tests.benchmarks [NAME...]"""

import os
import sys
import tempfile
from importlib import import_module
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

with tempfile.TemporaryDirectory() as home:
    os.environ["DEPESCHE_HOME"] = home
    for name in sys.argv[1:] or sorted(path.stem for path in Path(__file__).parent.glob("[a-z]*.py")):
        print(f"{name}:", flush=True)
        for what, figure in import_module(f"tests.benchmarks.{name}").measure():
            print(f"  {what:<72} {figure}", flush=True)
