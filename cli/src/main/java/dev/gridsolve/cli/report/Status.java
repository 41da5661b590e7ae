package dev.gridsolve.cli.report;

import dev.gridsolve.text.Values;

/** How a level fared, and the exit code that goes with it. */
public enum Status {
    OPTIMAL(0),
    FEASIBLE(0),
    SOUND(0),
    WON(0),
    READ(0),
    SOFT_LOCK(1),
    UNSOLVABLE(1),
    UNFINISHED(1),
    ILLEGAL(1),
    INVALID(2),
    UNKNOWN(3);

    private final int exitCode;

    Status(int exitCode) {
        this.exitCode = exitCode;
    }

    public int exitCode() {
        return exitCode;
    }

    /** As it is written in answers. */
    @Override
    public String toString() {
        return Values.spell(this);
    }
}
