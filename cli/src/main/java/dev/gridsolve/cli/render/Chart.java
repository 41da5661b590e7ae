package dev.gridsolve.cli.render;

import dev.gridsolve.paint.Curve;
import java.time.Duration;
import java.util.List;
import java.util.OptionalDouble;

/**
 * Algorithms side by side on one level.
 *
 * @param means whether the figures are the means of a tournament
 */
public record Chart(String title, boolean means, List<Entry> entries) {
    public Chart {
        title = Story.shown(title);
    }

    /**
     * One algorithm.
     *
     * @param curves what the game measured along its first wins
     */
    public record Entry(
            String algorithm, String status, OptionalDouble cost, long expanded, Duration time, List<Curve> curves) {}
}
