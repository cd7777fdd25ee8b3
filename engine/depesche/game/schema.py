"""The tables of the first release. They never change: every game, even a new one, goes on through the migrations."""

APPLICATION_ID = 0x44455045  # "DEPE"

FIRST_SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = 1;
CREATE TABLE revision (number INTEGER NOT NULL);
INSERT INTO revision VALUES (0);
CREATE TABLE settings (
    phase TEXT PRIMARY KEY, -- empty for the current ones; else as they were when that phase was played
    pairs TEXT NOT NULL, checksum INTEGER NOT NULL
);
CREATE TABLE adjudications (
    id INTEGER PRIMARY KEY, turn TEXT NOT NULL, at TEXT NOT NULL, bulletin TEXT NOT NULL, checksum INTEGER NOT NULL
);
CREATE INDEX adjudications_by_turn ON adjudications (turn);
CREATE TABLE snapshots (
    id INTEGER PRIMARY KEY, phase TEXT NOT NULL, position TEXT NOT NULL,
    adjudication INTEGER, outcomes TEXT, -- of the step from the snapshot before; null at the start and after an edit
    checksum INTEGER NOT NULL
);
CREATE INDEX snapshots_by_adjudication ON snapshots (adjudication);
CREATE INDEX snapshots_by_phase ON snapshots (phase);
CREATE TABLE mails (
    id INTEGER PRIMARY KEY, fingerprint TEXT NOT NULL UNIQUE, turn TEXT NOT NULL, phase TEXT NOT NULL,
    named_turn TEXT NOT NULL, position TEXT NOT NULL, source TEXT NOT NULL, subject TEXT NOT NULL, text TEXT NOT NULL,
    omitted TEXT NOT NULL, sender TEXT, forwarded_by TEXT, date TEXT, arrival TEXT, imported TEXT NOT NULL,
    remarks TEXT NOT NULL, ruling TEXT NOT NULL, filed_for TEXT NOT NULL, checksum INTEGER NOT NULL
);
CREATE INDEX mails_by_turn ON mails (turn);
CREATE INDEX mails_by_named_turn ON mails (named_turn);
CREATE TABLE originals (id INTEGER PRIMARY KEY, raw BLOB NOT NULL, checksum INTEGER NOT NULL);
CREATE TABLE answers (
    mail INTEGER NOT NULL, line INTEGER NOT NULL, text TEXT, at TEXT NOT NULL, checksum INTEGER NOT NULL,
    PRIMARY KEY (mail, line)
);
CREATE TABLE deadlines (phase TEXT PRIMARY KEY, at TEXT NOT NULL, checksum INTEGER NOT NULL);
CREATE TABLE events (
    id INTEGER PRIMARY KEY, turn TEXT NOT NULL, kind TEXT NOT NULL, at TEXT NOT NULL, details TEXT NOT NULL,
    checksum INTEGER NOT NULL
);
CREATE INDEX events_by_turn ON events (turn);
"""
