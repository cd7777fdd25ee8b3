"""The steps from each version of the game file to the next."""

import sqlite3
from collections.abc import Callable

from depesche.game.tables import Tables


def _to_version_2(connection: sqlite3.Connection) -> None:
    pass


# A step runs plain SQL with `execute`; `executescript` would commit. It may leave any number as a row's checksum.
# A new table needs the column `checksum`, and its name in `tables.TABLES`.
STEPS: list[Callable[[sqlite3.Connection], None]] = [_to_version_2]


def newest_version() -> int:
    return 1 + len(STEPS)


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: sqlite3.Connection) -> None:
    """Within the caller's transaction."""
    tables = Tables(connection)
    tables.verify(tables.present())  # or new checksums would vouch for damaged rows
    for step in STEPS[version_of(connection) - 1 :]:
        step(connection)
    tables.renew_checksums()
    connection.execute(f"PRAGMA user_version = {newest_version()}")
