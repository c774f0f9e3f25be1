-- Runs unchanged on SQLite and PostgreSQL. Times are microseconds since 1970.

CREATE TABLE players (
    id BIGINT PRIMARY KEY, -- random
    name TEXT NOT NULL,
    name_key TEXT NOT NULL UNIQUE, -- the same for names that look alike
    password_hash TEXT NOT NULL
);

CREATE TABLE sessions (
    token_hash TEXT PRIMARY KEY,
    player BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    expires_at BIGINT NOT NULL
);
CREATE INDEX sessions_by_player ON sessions (player);
CREATE INDEX sessions_by_expiry ON sessions (expires_at);

-- A deleted player's wins keep only their level and seed, so that nobody can claim them again.
CREATE TABLE wins (
    level TEXT NOT NULL,
    seed BIGINT NOT NULL, -- the 64 bits of the unsigned seed
    player BIGINT REFERENCES players (id),
    won_at BIGINT,
    replay TEXT,
    PRIMARY KEY (level, seed)
);
CREATE INDEX wins_by_player ON wins (player, won_at);

-- A player's place on a leaderboard: `points`, or a Daily's, such as `2027-01-02/classic`.
CREATE TABLE entries (
    player BIGINT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    leaderboard TEXT NOT NULL,
    score BIGINT NOT NULL,
    seniority BIGINT NOT NULL, -- minus the time of the score, so that one index order ranks all
    replay TEXT, -- for a Daily
    PRIMARY KEY (player, leaderboard)
);
CREATE INDEX entries_by_rank ON entries (leaderboard, score, seniority, player);

-- A radix tree: how many entries have `score >> shift = bucket`, for shifts of 0, 4, ... 28.
CREATE TABLE score_counts (
    leaderboard TEXT NOT NULL,
    shift BIGINT NOT NULL,
    bucket BIGINT NOT NULL,
    players BIGINT NOT NULL,
    PRIMARY KEY (leaderboard, shift, bucket)
);
