package dev.gridsolve.paint;

import java.util.List;

/**
 * What a game measures along one win, for a chart of its own. Over several wins the host takes the mean at each x.
 *
 * @param title what y is: "Moves per food"
 * @param axis what x is: "how full the board is, in %"
 */
public record Curve(String title, String axis, List<Point> points) {
    /** One measurement; both numbers are finite and not negative. */
    public record Point(double x, double y) {
        public Point {
            if (!(x >= 0 && y >= 0 && Double.isFinite(x + y))) {
                throw new IllegalArgumentException("a curve cannot pass through " + x + ", " + y);
            }
        }
    }
}
