-- Battles followed at the table, and the accounts of those that the program fights.

ALTER TABLE event ADD COLUMN numbers TEXT NOT NULL DEFAULT '';

-- The chain of routs lists brigades by their place among the battle's combatants, counting from 0.
CREATE TABLE battle_table (
    id INTEGER PRIMARY KEY CHECK (id >= 1),
    turn INTEGER NOT NULL CHECK (turn >= 1),
    routs TEXT NOT NULL,
    testing TEXT NOT NULL,
    source INTEGER NOT NULL CHECK (source >= 0)
) STRICT;
CREATE TABLE battle_table_history (
    id INTEGER, command INTEGER, gone INTEGER NOT NULL,
    turn INTEGER, routs TEXT, testing TEXT, source INTEGER,
    PRIMARY KEY (id, command)
) STRICT, WITHOUT ROWID;

-- What has befallen a brigade at the table today.
CREATE TABLE combatant (
    id INTEGER PRIMARY KEY,
    battle INTEGER NOT NULL CHECK (battle >= 1),
    brigade INTEGER NOT NULL,
    state TEXT NOT NULL CHECK (state = 'steady' OR state = 'disordered' OR state = 'shaken' OR state = 'rout'),
    hits INTEGER NOT NULL CHECK (hits BETWEEN 0 AND 10),
    figures_lost INTEGER NOT NULL CHECK (figures_lost BETWEEN 0 AND 1000000),
    left_table INTEGER NOT NULL CHECK (left_table IN (0, 1)),
    loss_tests_owed INTEGER NOT NULL CHECK (loss_tests_owed BETWEEN 0 AND 2),
    rally_owed INTEGER NOT NULL CHECK (rally_owed IN (0, 1)),
    melee_test_owed INTEGER NOT NULL CHECK (melee_test_owed IN (0, 1)),
    chip TEXT NOT NULL CHECK (chip IN
        ('steady', 'hesitant', 'under-pressure', 'temporarily-shaken', 'permanently-shaken', 'destroyed')),
    chip_turn INTEGER NOT NULL CHECK (chip_turn >= 0),
    loss_tests_taken INTEGER NOT NULL CHECK (loss_tests_taken >= 0),
    loss_tests_passed INTEGER NOT NULL CHECK (loss_tests_passed >= 0),
    rallied INTEGER NOT NULL CHECK (rallied IN (0, 1)),
    rally_turn INTEGER NOT NULL CHECK (rally_turn >= 0),
    doomed INTEGER NOT NULL CHECK (doomed IN (0, 1))
) STRICT;
CREATE TABLE combatant_history (
    id INTEGER, command INTEGER, gone INTEGER NOT NULL,
    battle INTEGER, brigade INTEGER, state TEXT, hits INTEGER, figures_lost INTEGER, left_table INTEGER,
    loss_tests_owed INTEGER, rally_owed INTEGER, melee_test_owed INTEGER, chip TEXT, chip_turn INTEGER,
    loss_tests_taken INTEGER, loss_tests_passed INTEGER, rallied INTEGER, rally_turn INTEGER, doomed INTEGER,
    PRIMARY KEY (id, command)
) STRICT, WITHOUT ROWID;
