package dev.gridsolve.cli.render;

import dev.gridsolve.paint.Curve;
import java.util.List;

/**
 * Algorithms side by side on one level.
 *
 * @param measures the names of each entry's bars
 */
public record Chart(String title, List<String> measures, List<Entry> entries) {
    public Chart {
        title = Story.shown(title);
    }

    /**
     * One algorithm.
     *
     * @param curves what the game measured along its first wins
     */
    public record Entry(String algorithm, String status, List<Bar> bars, List<Curve> curves) {}

    /** One figure, with how it is written. */
    public record Bar(double value, String text) {
        public static final Bar UNKNOWN = new Bar(0, "");
    }
}
