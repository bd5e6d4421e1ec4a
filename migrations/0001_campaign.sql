-- Each state table holds the present. Its history twin holds each row as it was after every command that
-- changed it, or a tombstone (gone = 1). Dates are 1813-05-01, squares are C5, and sides are 0 and 1.
-- No CHECK has an IN of three or more: SQLite builds an index for such a list at every row that it writes.

-- The journal. `began` is the date of the morning that the command brought, if it did. `given` is the command as
-- a line. Where a line cannot hold all of it (a file, a long note), `request` does, as JSON; else it is empty.
CREATE TABLE command (
    id INTEGER PRIMARY KEY,
    day INTEGER NOT NULL,
    date TEXT NOT NULL,
    began TEXT,
    given TEXT NOT NULL,
    request TEXT NOT NULL
) STRICT;
CREATE INDEX command_by_morning ON command (began) WHERE began IS NOT NULL;

-- Commands past the head have been undone. The revision counts every change, undoing too.
CREATE TABLE head (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    command INTEGER NOT NULL CHECK (command >= 0),
    revision INTEGER NOT NULL
) STRICT;
INSERT INTO head VALUES (1, 0, 0);

CREATE TABLE event (
    command INTEGER NOT NULL REFERENCES command,
    position INTEGER NOT NULL,
    kind INTEGER NOT NULL,
    audience INTEGER NOT NULL CHECK (audience BETWEEN 0 AND 3),
    formation INTEGER,
    brigade INTEGER,
    other INTEGER,
    battle INTEGER,
    side INTEGER CHECK (side IN (0, 1)),
    before INTEGER NOT NULL,
    after INTEGER NOT NULL,
    count INTEGER NOT NULL,
    earlier TEXT NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (command, position)
) STRICT, WITHOUT ROWID;
CREATE INDEX battle_milestones ON event (command, position) WHERE kind BETWEEN 200 AND 219;

CREATE TABLE campaign (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    date TEXT NOT NULL,
    day INTEGER NOT NULL CHECK (day >= 1),
    marched INTEGER NOT NULL CHECK (marched IN (0, 1)),
    battles_declared INTEGER NOT NULL CHECK (battles_declared >= 0)
) STRICT;
CREATE TABLE campaign_history (
    id INTEGER, command INTEGER, gone INTEGER NOT NULL,
    date TEXT, day INTEGER, marched INTEGER, battles_declared INTEGER,
    PRIMARY KEY (id, command)
) STRICT, WITHOUT ROWID;

-- What changes seldom, kept apart so that each day's history does not repeat it.
CREATE TABLE scenario (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    title TEXT NOT NULL,
    credit TEXT NOT NULL,
    seed INTEGER NOT NULL,
    phase INTEGER NOT NULL CHECK (phase >= 1),
    points_to_win INTEGER NOT NULL CHECK (points_to_win >= 0),
    last_date TEXT,
    decided_on TEXT,
    winner INTEGER CHECK (winner IN (0, 1))
) STRICT;
CREATE TABLE scenario_history (
    id INTEGER, command INTEGER, gone INTEGER NOT NULL,
    title TEXT, credit TEXT, seed INTEGER, phase INTEGER, points_to_win INTEGER, last_date TEXT,
    decided_on TEXT, winner INTEGER,
    PRIMARY KEY (id, command)
) STRICT, WITHOUT ROWID;

-- The campaign's own copy of its rules. Each value is TOML.
CREATE TABLE rule (
    id TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;
CREATE TABLE rule_history (
    id TEXT, command INTEGER, gone INTEGER NOT NULL,
    value TEXT,
    PRIMARY KEY (id, command)
) STRICT, WITHOUT ROWID;

CREATE TABLE side (
    id INTEGER PRIMARY KEY CHECK (id IN (0, 1)),
    name TEXT NOT NULL,
    ids_issued INTEGER NOT NULL CHECK (ids_issued >= 0),
    shifted_today INTEGER NOT NULL CHECK (shifted_today >= 0)
) STRICT;
CREATE TABLE side_history (
    id INTEGER, command INTEGER, gone INTEGER NOT NULL,
    name TEXT, ids_issued INTEGER, shifted_today INTEGER,
    PRIMARY KEY (id, command)
) STRICT, WITHOUT ROWID;

CREATE TABLE depot (
    id INTEGER PRIMARY KEY,
    side INTEGER NOT NULL CHECK (side IN (0, 1)),
    name TEXT NOT NULL,
    square TEXT NOT NULL,
    stock INTEGER NOT NULL CHECK (stock >= 0),
    opens_in INTEGER NOT NULL CHECK (opens_in >= 0),
    base_of INTEGER CHECK (base_of IN (0, 1))
) STRICT;
CREATE TABLE depot_history (
    id INTEGER, command INTEGER, gone INTEGER NOT NULL,
    side INTEGER, name TEXT, square TEXT, stock INTEGER, opens_in INTEGER, base_of INTEGER,
    PRIMARY KEY (id, command)
) STRICT, WITHOUT ROWID;

-- A corps, or a detachment of its parent.
CREATE TABLE formation (
    id INTEGER PRIMARY KEY,
    side INTEGER NOT NULL CHECK (side IN (0, 1)),
    parent INTEGER REFERENCES formation DEFERRABLE INITIALLY DEFERRED,
    rank INTEGER NOT NULL,
    name TEXT NOT NULL,
    army TEXT NOT NULL,
    commander TEXT NOT NULL,
    quality TEXT NOT NULL CHECK (quality = 'gifted' OR quality = 'average' OR quality = 'poor'),
    place TEXT NOT NULL,
    square TEXT NOT NULL,
    supply INTEGER NOT NULL CHECK (supply >= 0),
    draw_limit INTEGER CHECK (draw_limit >= 0),
    contact INTEGER NOT NULL CHECK (contact IN (0, 1)),
    cut_off INTEGER NOT NULL CHECK (cut_off IN (0, 1)),
    depot INTEGER REFERENCES depot DEFERRABLE INITIALLY DEFERRED,
    order_kind TEXT NOT NULL CHECK (
        order_kind = 'none' OR order_kind = 'move' OR order_kind = 'attack' OR order_kind = 'hold'
        OR order_kind = 'halt' OR order_kind = 'recce' OR order_kind = 'retreat'
    ),
    order_place TEXT NOT NULL,
    order_days INTEGER NOT NULL CHECK (order_days >= 0),
    waypoints TEXT NOT NULL,
    route TEXT NOT NULL,
    target INTEGER,
    moved INTEGER NOT NULL CHECK (moved IN (0, 1)),
    joins_on TEXT,
    surrendered INTEGER NOT NULL CHECK (surrendered IN (0, 1))
) STRICT;
CREATE TABLE formation_history (
    id INTEGER, command INTEGER, gone INTEGER NOT NULL,
    side INTEGER, parent INTEGER, rank INTEGER, name TEXT, army TEXT, commander TEXT, quality TEXT,
    place TEXT, square TEXT, supply INTEGER, draw_limit INTEGER, contact INTEGER, cut_off INTEGER,
    depot INTEGER, order_kind TEXT, order_place TEXT, order_days INTEGER, waypoints TEXT, route TEXT,
    target INTEGER, moved INTEGER, joins_on TEXT, surrendered INTEGER,
    PRIMARY KEY (id, command)
) STRICT, WITHOUT ROWID;

-- Men and guns are at full strength.
CREATE TABLE brigade (
    id INTEGER PRIMARY KEY,
    formation INTEGER NOT NULL REFERENCES formation DEFERRABLE INITIALLY DEFERRED,
    name TEXT NOT NULL,
    arm TEXT NOT NULL CHECK (arm = 'infantry' OR arm = 'cavalry' OR arm = 'artillery'),
    class TEXT NOT NULL CHECK (class GLOB '[A-E]'),
    firing TEXT NOT NULL CHECK (firing GLOB '[A-C]'),
    skirmish TEXT NOT NULL CHECK (skirmish GLOB '[A-C]'),
    men INTEGER NOT NULL CHECK (men >= 1),
    guns INTEGER NOT NULL CHECK (guns >= 0),
    figures INTEGER NOT NULL CHECK (figures >= 0),
    casualties INTEGER NOT NULL CHECK (casualties BETWEEN 0 AND 10),
    state TEXT NOT NULL CHECK (state = 'steady' OR state = 'shaken' OR state = 'rout'),
    captured INTEGER NOT NULL CHECK (captured IN (0, 1))
) STRICT;
CREATE TABLE brigade_history (
    id INTEGER, command INTEGER, gone INTEGER NOT NULL,
    formation INTEGER, name TEXT, arm TEXT, class TEXT, firing TEXT, skirmish TEXT, men INTEGER,
    guns INTEGER, figures INTEGER, casualties INTEGER, state TEXT, captured INTEGER,
    PRIMARY KEY (id, command)
) STRICT, WITHOUT ROWID;

-- Today's battles. The id is the place in today's list, so that reading a past day never has to pass
-- over every battle ever fought; the number is the battle's own.
CREATE TABLE battle (
    id INTEGER PRIMARY KEY,
    number INTEGER NOT NULL CHECK (number >= 1),
    name TEXT NOT NULL,
    day INTEGER NOT NULL CHECK (day >= 1),
    attacker INTEGER NOT NULL CHECK (attacker IN (0, 1)),
    stage TEXT NOT NULL CHECK (stage = 'open' OR stage = 'adjourned' OR stage = 'over'),
    winner INTEGER CHECK (winner IN (0, 1)),
    centre TEXT NOT NULL,
    dice_position INTEGER NOT NULL CHECK (dice_position >= 0)
) STRICT;
CREATE TABLE battle_history (
    id INTEGER, command INTEGER, gone INTEGER NOT NULL,
    number INTEGER, name TEXT, day INTEGER, attacker INTEGER, stage TEXT, winner INTEGER, centre TEXT,
    dice_position INTEGER,
    PRIMARY KEY (id, command)
) STRICT, WITHOUT ROWID;

-- The id is the formation's, which fights once a day.
CREATE TABLE engagement (
    id INTEGER PRIMARY KEY REFERENCES formation DEFERRABLE INITIALLY DEFERRED,
    battle INTEGER NOT NULL CHECK (battle >= 1),
    arrives INTEGER NOT NULL CHECK (arrives >= 1)
) STRICT;
CREATE TABLE engagement_history (
    id INTEGER, command INTEGER, gone INTEGER NOT NULL,
    battle INTEGER, arrives INTEGER,
    PRIMARY KEY (id, command)
) STRICT, WITHOUT ROWID;

-- The id is the brigade's.
CREATE TABLE left_out (
    id INTEGER PRIMARY KEY REFERENCES brigade DEFERRABLE INITIALLY DEFERRED,
    battle INTEGER NOT NULL CHECK (battle >= 1)
) STRICT;
CREATE TABLE left_out_history (
    id INTEGER, command INTEGER, gone INTEGER NOT NULL,
    battle INTEGER,
    PRIMARY KEY (id, command)
) STRICT, WITHOUT ROWID;

-- What the other side last learnt of the formation that has this id.
CREATE TABLE sighting (
    id INTEGER PRIMARY KEY,
    side INTEGER NOT NULL CHECK (side IN (0, 1)),
    name TEXT NOT NULL,
    commander TEXT NOT NULL,
    detachment INTEGER NOT NULL CHECK (detachment IN (0, 1)),
    place TEXT NOT NULL,
    square TEXT NOT NULL,
    date TEXT NOT NULL,
    in_sight INTEGER NOT NULL CHECK (in_sight IN (0, 1)),
    counted_on TEXT
) STRICT;
CREATE TABLE sighting_history (
    id INTEGER, command INTEGER, gone INTEGER NOT NULL,
    side INTEGER, name TEXT, commander TEXT, detachment INTEGER, place TEXT, square TEXT, date TEXT,
    in_sight INTEGER, counted_on TEXT,
    PRIMARY KEY (id, command)
) STRICT, WITHOUT ROWID;

CREATE TABLE sighted_brigade (
    id INTEGER PRIMARY KEY,
    formation INTEGER NOT NULL REFERENCES sighting DEFERRABLE INITIALLY DEFERRED,
    name TEXT NOT NULL,
    arm TEXT NOT NULL CHECK (arm = 'infantry' OR arm = 'cavalry' OR arm = 'artillery'),
    class TEXT NOT NULL CHECK (class GLOB '[A-E]'),
    firing TEXT NOT NULL CHECK (firing GLOB '[A-C]'),
    skirmish TEXT NOT NULL CHECK (skirmish GLOB '[A-C]'),
    men INTEGER NOT NULL CHECK (men >= 1),
    guns INTEGER NOT NULL CHECK (guns >= 0),
    figures INTEGER NOT NULL CHECK (figures >= 0),
    casualties INTEGER NOT NULL CHECK (casualties BETWEEN 0 AND 10),
    state TEXT NOT NULL CHECK (state = 'steady' OR state = 'shaken' OR state = 'rout'),
    captured INTEGER NOT NULL CHECK (captured IN (0, 1))
) STRICT;
CREATE TABLE sighted_brigade_history (
    id INTEGER, command INTEGER, gone INTEGER NOT NULL,
    formation INTEGER, name TEXT, arm TEXT, class TEXT, firing TEXT, skirmish TEXT, men INTEGER,
    guns INTEGER, figures INTEGER, casualties INTEGER, state TEXT, captured INTEGER,
    PRIMARY KEY (id, command)
) STRICT, WITHOUT ROWID;

CREATE TABLE depot_sighting (
    id INTEGER PRIMARY KEY,
    side INTEGER NOT NULL CHECK (side IN (0, 1)),
    square TEXT NOT NULL
) STRICT;
CREATE TABLE depot_sighting_history (
    id INTEGER, command INTEGER, gone INTEGER NOT NULL,
    side INTEGER, square TEXT,
    PRIMARY KEY (id, command)
) STRICT, WITHOUT ROWID;

CREATE TABLE objective (
    id INTEGER PRIMARY KEY,
    square TEXT NOT NULL,
    points INTEGER NOT NULL CHECK (points >= 0),
    holder INTEGER CHECK (holder IN (0, 1)),
    first_side_believes INTEGER CHECK (first_side_believes IN (0, 1)),
    second_side_believes INTEGER CHECK (second_side_believes IN (0, 1))
) STRICT;
CREATE TABLE objective_history (
    id INTEGER, command INTEGER, gone INTEGER NOT NULL,
    square TEXT, points INTEGER, holder INTEGER, first_side_believes INTEGER, second_side_believes INTEGER,
    PRIMARY KEY (id, command)
) STRICT, WITHOUT ROWID;

-- A letter for each square, and a board number for each. A paper map has no rows.
CREATE TABLE map_row (
    id INTEGER PRIMARY KEY,
    terrain TEXT NOT NULL,
    boards TEXT NOT NULL
) STRICT;
CREATE TABLE map_row_history (
    id INTEGER, command INTEGER, gone INTEGER NOT NULL,
    terrain TEXT, boards TEXT,
    PRIMARY KEY (id, command)
) STRICT, WITHOUT ROWID;

CREATE TABLE town (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    square TEXT NOT NULL,
    fortress INTEGER NOT NULL CHECK (fortress IN (0, 1))
) STRICT;
CREATE TABLE town_history (
    id INTEGER, command INTEGER, gone INTEGER NOT NULL,
    name TEXT, square TEXT, fortress INTEGER,
    PRIMARY KEY (id, command)
) STRICT, WITHOUT ROWID;

-- A river is listed by the corners that it passes.
CREATE TABLE map_line (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL CHECK (kind = 'road' OR kind = 'river' OR kind = 'bridge'),
    name TEXT NOT NULL,
    squares TEXT NOT NULL
) STRICT;
CREATE TABLE map_line_history (
    id INTEGER, command INTEGER, gone INTEGER NOT NULL,
    kind TEXT, name TEXT, squares TEXT,
    PRIMARY KEY (id, command)
) STRICT, WITHOUT ROWID;
