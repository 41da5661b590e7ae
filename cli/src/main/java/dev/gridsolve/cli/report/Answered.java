package dev.gridsolve.cli.report;

import java.time.Duration;

/** The report of a solver or a checker on a level that could be read. */
public interface Answered extends Report {
    Puzzle<?> puzzle();

    /** The result, without the level's name. */
    String summary();

    Duration time();
}
