ALTER TABLE players ADD COLUMN bot INTEGER NOT NULL DEFAULT 0;

-- The bots that wait for challenges. A bot's node renews its row for as long as it waits.
CREATE TABLE waiting_bots (
    player TEXT PRIMARY KEY NOT NULL REFERENCES players ON DELETE CASCADE,
    suggests TEXT NOT NULL,     -- the settings of a game that it would accept, as on the wire
    expires_at INTEGER NOT NULL
);
