package dev.gridsolve.cli.report;

import dev.gridsolve.text.Words;
import java.util.EnumMap;
import java.util.Map;
import java.util.StringJoiner;

/** Counts a run's levels by status. */
public final class Tally {
    private final Map<Status, Long> counts = new EnumMap<>(Status.class);
    private long levels;
    private long failed;
    private int exitCode;
    private boolean hasStandard;

    /**
     * Counts a level.
     *
     * @param isHeldToMore whether more than its status decided its exit code
     */
    public void add(Status status, int code, boolean isHeldToMore) {
        counts.merge(status, 1L, Long::sum);
        levels++;
        failed += code == 0 ? 0 : 1;
        exitCode = Math.max(exitCode, code);
        hasStandard |= isHeldToMore;
    }

    public long levels() {
        return levels;
    }

    /** The highest code of the levels. */
    public int exitCode() {
        return exitCode;
    }

    @Override
    public String toString() {
        StringJoiner line = new StringJoiner(", ", Words.count(levels, "level") + ": ", "");
        counts.forEach((status, count) -> line.add(Words.number(count) + " " + status));
        return line + (!hasStandard ? "" : failed == 0 ? "; all passed" : "; " + Words.number(failed) + " failed");
    }
}
