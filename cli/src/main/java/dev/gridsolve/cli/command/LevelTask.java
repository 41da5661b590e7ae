package dev.gridsolve.cli.command;

import dev.gridsolve.cli.report.Puzzle;
import dev.gridsolve.cli.report.Report;
import dev.gridsolve.level.Options;
import dev.gridsolve.search.Budget;
import dev.gridsolve.spi.Game;

/** What a command does to each level. */
record LevelTask<L>(Game<L> game, Verb verb, Work<L> work) {
    interface Work<L> {
        /** The options are the level's own values of {@link Flags#PER_LEVEL}. */
        Report on(Puzzle<L> puzzle, Options options, Budget budget);
    }
}
