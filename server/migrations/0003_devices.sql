-- A token is a device. Days count from 1970, and are null for a token of the first release.
ALTER TABLE tokens ADD COLUMN name TEXT;
ALTER TABLE tokens ADD COLUMN made_day INTEGER;
ALTER TABLE tokens ADD COLUMN used_day INTEGER;

CREATE TABLE recovery_codes (
    hash BLOB PRIMARY KEY NOT NULL,
    player TEXT NOT NULL UNIQUE REFERENCES players ON DELETE CASCADE,
    made_on BLOB                -- the hash of that device's token; null for a code from the host
);

-- The tokens that have just been signed out, so that every node closes their sockets.
CREATE TABLE sign_outs (
    hash BLOB PRIMARY KEY NOT NULL,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    at INTEGER NOT NULL
);

-- Which players have a socket on which node. It stays empty with SQLite.
CREATE TABLE online (
    player TEXT NOT NULL,
    node INTEGER NOT NULL REFERENCES nodes ON DELETE CASCADE,
    PRIMARY KEY (player, node)
);
