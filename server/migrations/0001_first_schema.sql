-- Written for SQLite; store/postgres.rs translates the types. Times are milliseconds since 1970.

CREATE TABLE players (
    id TEXT PRIMARY KEY NOT NULL,
    name TEXT,                  -- null once the host has removed it
    seen_day INTEGER NOT NULL   -- days since 1970
);

CREATE TABLE tokens (
    hash BLOB PRIMARY KEY NOT NULL,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE
);
CREATE INDEX tokens_by_player ON tokens (player);

CREATE TABLE device_codes (
    hash BLOB PRIMARY KEY NOT NULL,
    player TEXT NOT NULL UNIQUE REFERENCES players ON DELETE CASCADE,
    expires_at INTEGER NOT NULL
);

-- The log is the room. The columns from stage to wake_at follow from it, and exist for queries.
CREATE TABLE rooms (
    key INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    invite TEXT UNIQUE,
    stage INTEGER NOT NULL,     -- 0 unfinished, 1 finished, 2 called off before any move
    lobby INTEGER NOT NULL,     -- 0 not shown, 1 to watch, 2 open to anyone
    black TEXT,                 -- a player's id, which outlives a deleted player
    white TEXT,
    pairing TEXT,               -- the clock, while the room waits for quick pairing
    ended_at INTEGER,
    wake_at INTEGER,            -- never later than the room's next deadline; null after the end
    chat_lines INTEGER NOT NULL DEFAULT 0,
    seq INTEGER NOT NULL,       -- the number of commits in the log
    log BLOB NOT NULL
);
CREATE INDEX rooms_by_black ON rooms (black, stage, key);
CREATE INDEX rooms_by_white ON rooms (white, stage, key);
CREATE INDEX rooms_in_lobby ON rooms (lobby, key) WHERE lobby > 0;
CREATE UNIQUE INDEX rooms_pairing ON rooms (pairing) WHERE pairing IS NOT NULL;
CREATE INDEX rooms_ended ON rooms (stage, ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX rooms_to_wake ON rooms (wake_at) WHERE wake_at IS NOT NULL;

CREATE TABLE chat (
    room INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    line INTEGER NOT NULL,
    by_spectator INTEGER NOT NULL,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    text TEXT NOT NULL,
    PRIMARY KEY (room, line)
);
CREATE INDEX chat_by_player ON chat (player);

-- One row: the last moment at which any node could store a move.
CREATE TABLE heartbeat (at INTEGER PRIMARY KEY NOT NULL);

CREATE TABLE outages (
    ended_at INTEGER PRIMARY KEY NOT NULL,
    began_at INTEGER NOT NULL
);

-- Who follows a room on which node. These two stay empty with SQLite.
CREATE TABLE nodes (
    id INTEGER PRIMARY KEY NOT NULL,
    seen_at INTEGER NOT NULL
);

CREATE TABLE presence (
    room INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    node INTEGER NOT NULL REFERENCES nodes ON DELETE CASCADE,
    black INTEGER NOT NULL,
    white INTEGER NOT NULL,
    spectators INTEGER NOT NULL,
    PRIMARY KEY (room, node)
);

INSERT INTO heartbeat VALUES (0);
