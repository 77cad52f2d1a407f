-- The columns from status to wake_at follow from the progress, and exist for queries.
CREATE TABLE tournaments (
    id TEXT PRIMARY KEY NOT NULL,
    name TEXT NOT NULL,
    invite TEXT NOT NULL UNIQUE,
    organiser_code TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    status TEXT NOT NULL,       -- open, playing or ended
    rounds INTEGER NOT NULL,    -- how many have been paired
    changed_at INTEGER NOT NULL,
    wake_at INTEGER,            -- when it needs attention with nobody asking
    version INTEGER NOT NULL,   -- grows with each change to this row or to those below
    progress TEXT NOT NULL      -- its rules, rounds and results as JSON, which names nobody
);
CREATE INDEX tournaments_to_wake ON tournaments (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX tournaments_never_begun ON tournaments (changed_at) WHERE rounds = 0;

CREATE TABLE tournament_organisers (
    tournament TEXT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (tournament, player)
);
CREATE INDEX tournament_organisers_by_player ON tournament_organisers (player);

-- A deleted player's line stays, with neither a player nor a name, as others' scores rest on it.
CREATE TABLE tournament_entrants (
    tournament TEXT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    entrant INTEGER NOT NULL,
    player TEXT REFERENCES players ON DELETE SET NULL,
    name TEXT,                  -- only of someone whom an organiser added
    presence INTEGER NOT NULL,  -- 0 here, 1 withdrawn, 2 did not show up, 3 withdrawn by an organiser
    PRIMARY KEY (tournament, entrant)
);
CREATE INDEX tournament_entrants_by_player ON tournament_entrants (player);

-- The rooms of tournaments' boards. They are kept for as long as their tournament is.
CREATE TABLE tournament_games (
    room TEXT PRIMARY KEY NOT NULL,
    tournament TEXT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    in_play INTEGER NOT NULL    -- 0 once the tournament has taken the room's result
);
CREATE INDEX tournament_games_by_tournament ON tournament_games (tournament, in_play);
CREATE INDEX tournament_games_in_play ON tournament_games (room) WHERE in_play = 1;
