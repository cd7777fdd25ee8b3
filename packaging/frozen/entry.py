"""The script that the frozen application starts."""

import os

from depesche_app.cli import main

# The bundle's own libraries are for Depesche, not for the mail program or browser that it opens.
if (usual := os.environ.pop("LD_LIBRARY_PATH_ORIG", None)) is not None:
    os.environ["LD_LIBRARY_PATH"] = usual
else:
    os.environ.pop("LD_LIBRARY_PATH", None)

main()
