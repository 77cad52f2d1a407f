-- The scores behind reviews, so that a game is searched only once. A row holds neither moves nor
-- names, and belongs to no room: the same moves have the same review wherever they were played.
CREATE TABLE reviews (
    game BLOB PRIMARY KEY NOT NULL, -- a hash of the first board and the moves
    version INTEGER NOT NULL,       -- of the search that gave the scores
    known INTEGER NOT NULL,         -- how many positions have their scores
    stored_at INTEGER NOT NULL,
    scores BLOB NOT NULL
);
CREATE INDEX reviews_by_age ON reviews (stored_at);
