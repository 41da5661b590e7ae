package dev.gridsolve.cli.render;

import java.time.Duration;
import java.util.List;
import java.util.OptionalDouble;

/** Algorithms side by side on one level. */
public record Chart(String title, List<Entry> entries) {
    /**
     * One algorithm. In a tournament the figures are means.
     *
     * @param games its first wins, in a game of chance; otherwise empty
     */
    public record Entry(
            String algorithm, String status, OptionalDouble cost, long expanded, Duration time, List<Story> games) {}
}
