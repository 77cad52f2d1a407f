-- Where a player stands with the hosts. Most players of an open server have no row.
CREATE TABLE standings (
    player TEXT PRIMARY KEY NOT NULL REFERENCES players ON DELETE CASCADE,
    admitted INTEGER NOT NULL DEFAULT 0,    -- they have given the passphrase
    host INTEGER NOT NULL DEFAULT 0,
    silenced INTEGER NOT NULL DEFAULT 0,
    banned INTEGER NOT NULL DEFAULT 0,
    card TEXT UNIQUE                        -- the name on their sign-in card, if a host made them
);

-- At most one row, with id 1.
CREATE TABLE door (
    id INTEGER PRIMARY KEY NOT NULL,
    expulsions INTEGER NOT NULL,            -- grows when someone may have to leave; every node watches it
    resets INTEGER NOT NULL,                -- how often admissions were reset
    salt TEXT                               -- random; the entry link follows from it and the passphrase
);

CREATE TABLE host_links (
    hash BLOB PRIMARY KEY NOT NULL,
    expires_at INTEGER NOT NULL
);

-- A name that a host has erased, and that its player cannot take again.
CREATE TABLE barred_names (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    hash BLOB NOT NULL,
    PRIMARY KEY (player, hash)
);

CREATE TABLE blocks (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    kind INTEGER NOT NULL,                  -- 0 has muted the other, 1 avoids them
    other TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (player, kind, other)
);
CREATE INDEX blocks_by_other ON blocks (other, kind);

-- The open reports. Each keeps its own copy of a line, since chat is soon deleted.
CREATE TABLE reports (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    at INTEGER NOT NULL,
    author TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    room TEXT NOT NULL,
    player TEXT REFERENCES players ON DELETE CASCADE,
    text TEXT,
    note TEXT
);
CREATE INDEX reports_by_author ON reports (author);
CREATE INDEX reports_by_player ON reports (player);

-- What the hosts have done.
CREATE TABLE host_record (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    at INTEGER NOT NULL,
    author TEXT REFERENCES players ON DELETE SET NULL,
    room TEXT,
    player TEXT REFERENCES players ON DELETE CASCADE,
    text TEXT,                              -- the line or name that was erased
    kind TEXT NOT NULL,
    undoable INTEGER NOT NULL,
    by_command INTEGER NOT NULL             -- tells a command from a host who has been deleted
);
CREATE INDEX host_record_by_author ON host_record (author);
CREATE INDEX host_record_by_player ON host_record (player);

-- A line that a host has erased is sent to nobody, but can be put back while the chat lasts.
ALTER TABLE chat ADD COLUMN erased INTEGER NOT NULL DEFAULT 0;
