package dev.gridsolve.cli.report;

import dev.gridsolve.text.Words;
import java.util.EnumMap;
import java.util.Map;
import java.util.StringJoiner;

/** Counts a run's levels by status. */
public final class Tally {
    private final Map<Status, Long> counts = new EnumMap<>(Status.class);
    private long levels;

    public void add(Status status) {
        counts.merge(status, 1L, Long::sum);
        levels++;
    }

    public long levels() {
        return levels;
    }

    /** The highest code of the levels. */
    public int exitCode() {
        int highest = 0;
        for (Status status : counts.keySet()) {
            highest = Math.max(highest, status.exitCode());
        }
        return highest;
    }

    @Override
    public String toString() {
        StringJoiner line = new StringJoiner(", ", Words.count(levels, "level") + ": ", "");
        counts.forEach((status, count) -> line.add(Words.number(count) + " " + status));
        return line.toString();
    }
}
