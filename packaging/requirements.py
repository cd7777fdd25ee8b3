"""Print the dependencies in pyproject.toml for pip, one a line: requirements.py [--lowest] [EXTRA...]"""

import sys
import tomllib
from pathlib import Path

if __name__ == "__main__":
    project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))["project"]
    extras = [project["optional-dependencies"][name] for name in sys.argv[1:] if name != "--lowest"]
    for requirement in (one for group in (project["dependencies"], *extras) for one in group):
        if ">=" not in requirement:
            sys.exit(f"{requirement} has no lower bound")
        print(requirement.replace(">=", "==") if "--lowest" in sys.argv else requirement)
