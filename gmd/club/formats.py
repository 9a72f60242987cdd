"""The club file's formats, oldest first. Its `user_version` counts those that have been applied.

A released step is never edited: a change is a new step.
"""

STEPS: tuple[tuple[str, ...], ...] = (
    (
        "CREATE TABLE club (id TEXT NOT NULL, revision INTEGER NOT NULL)",
        "INSERT INTO club VALUES (lower(hex(randomblob(8))), 0)",
        "CREATE TABLE member (id INTEGER PRIMARY KEY AUTOINCREMENT)",
        "CREATE TABLE mailbox (mailbox TEXT PRIMARY KEY, member INTEGER NOT NULL REFERENCES member)",
        "CREATE INDEX mailbox_member ON mailbox (member)",
        # A game database. `follows` is the id, or else the file name, of the one in its `carry_over`.
        """CREATE TABLE source (id TEXT PRIMARY KEY, file TEXT NOT NULL, path TEXT NOT NULL,
            begun_at TEXT NOT NULL, follows TEXT NOT NULL, reads TEXT NOT NULL, tag TEXT NOT NULL)""",
        # What a source has added to the bans and bonuses, or taken from them.
        """CREATE TABLE share (source TEXT NOT NULL REFERENCES source, mailbox TEXT NOT NULL,
            what TEXT NOT NULL, count INTEGER NOT NULL, PRIMARY KEY (source, mailbox, what))""",
        """CREATE TABLE game (id INTEGER PRIMARY KEY, seal TEXT NOT NULL UNIQUE, source TEXT NOT NULL,
            number INTEGER NOT NULL, version TEXT NOT NULL, name TEXT NOT NULL, ended_at TEXT NOT NULL,
            ruleset TEXT NOT NULL, setup TEXT NOT NULL, outcome TEXT NOT NULL)""",
        """CREATE TABLE chronicle (game INTEGER PRIMARY KEY REFERENCES game ON DELETE CASCADE,
            packed BLOB NOT NULL)""",
        """CREATE TABLE seat (game INTEGER NOT NULL REFERENCES game ON DELETE CASCADE,
            member INTEGER NOT NULL REFERENCES member, nick TEXT NOT NULL, address TEXT NOT NULL,
            role TEXT NOT NULL, role_name TEXT NOT NULL, side TEXT NOT NULL, team TEXT NOT NULL,
            won INTEGER NOT NULL, nights INTEGER NOT NULL, survived INTEGER NOT NULL, votes INTEGER NOT NULL,
            hits INTEGER NOT NULL, missed INTEGER NOT NULL, rating INTEGER NOT NULL DEFAULT 0,
            PRIMARY KEY (member, game))""",
        "CREATE INDEX seat_game ON seat (game)",
    ),
)
