-- Who is challenged, if the room began as a challenge. Like black and white, it follows from the log.
ALTER TABLE rooms ADD COLUMN against TEXT;
CREATE INDEX rooms_unaccepted ON rooms (against, stage)
    WHERE against IS NOT NULL AND (black IS NULL OR white IS NULL);

-- The form of a summary has changed.
UPDATE rooms SET summary = NULL WHERE summary IS NOT NULL;
INSERT INTO rooms_to_replay SELECT key FROM rooms WHERE summary IS NULL ON CONFLICT DO NOTHING;

ALTER TABLE results ADD COLUMN unread_by_ratings INTEGER NOT NULL DEFAULT 1;
CREATE INDEX results_for_ratings ON results (room) WHERE unread_by_ratings = 1;

-- Each player's rating as it is now. They have no row before their first rated game.
CREATE TABLE ratings (
    player TEXT PRIMARY KEY NOT NULL REFERENCES players ON DELETE CASCADE,
    value INTEGER NOT NULL,     -- these two are rounded, for showing
    deviation INTEGER NOT NULL,
    games INTEGER NOT NULL,
    last_at INTEGER NOT NULL,   -- the end of their latest rated game
    exact BLOB NOT NULL         -- the rating, deviation and volatility, as little-endian doubles
);
CREATE INDEX ratings_by_time ON ratings (last_at);

-- A player's rating as each game left it. The row outlives the game, so the graph stays whole.
CREATE TABLE rating_changes (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    value INTEGER NOT NULL,
    deviation INTEGER NOT NULL,
    games INTEGER NOT NULL,     -- counting this one
    at INTEGER NOT NULL,
    change INTEGER NOT NULL,
    room INTEGER REFERENCES rooms ON DELETE SET NULL,
    PRIMARY KEY (player, games)
);
CREATE UNIQUE INDEX rating_changes_by_room ON rating_changes (room, player);

-- The games that were stored before this migration are read too, so every history is whole.
ALTER TABLE results ADD COLUMN unread_by_history INTEGER NOT NULL DEFAULT 1;
CREATE INDEX results_for_history ON results (room) WHERE unread_by_history = 1;

-- 1 for a room from before players had pages. Listing it was no choice to be shown on one.
ALTER TABLE rooms ADD COLUMN predates_pages INTEGER NOT NULL DEFAULT 0;
UPDATE rooms SET predates_pages = 1;

-- Each game with a result, once for each person who played it against someone else or the computer.
CREATE TABLE played (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    room INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    as_black INTEGER NOT NULL,
    opponent TEXT NOT NULL,     -- an id as in rooms, or 'computer'
    result INTEGER NOT NULL,    -- 0 lost, 1 drawn, 2 won
    rated INTEGER NOT NULL,
    public INTEGER NOT NULL,    -- rated or listed
    PRIMARY KEY (player, room)
);
CREATE INDEX played_in_public ON played (player, room) WHERE public = 1;
CREATE INDEX played_by_room ON played (room);

-- The totals of a player's public games, so that their page costs the same however many there are.
CREATE TABLE tallies (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    as_black INTEGER NOT NULL,
    opening TEXT NOT NULL,      -- empty for one without a name
    won INTEGER NOT NULL,
    drawn INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    PRIMARY KEY (player, as_black, opening)
);

-- The running score of two people, once from each one's side. Only they are shown it.
CREATE TABLE scores (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    opponent TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    won INTEGER NOT NULL,
    drawn INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    last_at INTEGER NOT NULL,
    PRIMARY KEY (player, opponent)
);
CREATE INDEX scores_by_time ON scores (player, last_at);
CREATE INDEX scores_by_opponent ON scores (opponent);
