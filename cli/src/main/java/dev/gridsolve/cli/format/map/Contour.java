package dev.gridsolve.cli.format.map;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * A polygon, a line or a point. Curves are polygons too, since the JDK's own have bounds that differ between versions.
 * The methods that give cells are for a contour that is measured in cells.
 *
 * @param isClosed whether it has an inside
 */
public record Contour(List<Point> corners, boolean isClosed) {
    private static final int STEPS_PER_QUARTER = 16;

    public static Contour box(Point corner, double width, double height) {
        List<Point> corners =
                List.of(Point.ORIGIN, new Point(width, 0), new Point(width, height), new Point(0, height));
        return new Contour(corners, true).map(corner::plus);
    }

    /** A box at the origin whose corners are quarters of an ellipse with the given radii. */
    public static Contour rounded(double width, double height, Point radii) {
        List<Point> corners = new ArrayList<>();
        for (int quarter = 0; quarter < 4; quarter++) {
            double x = quarter == 0 || quarter == 3 ? width - radii.x() : radii.x();
            double y = quarter < 2 ? height - radii.y() : radii.y();
            for (int step = 0; step <= STEPS_PER_QUARTER; step++) {
                Point unit = new Point(1, 0).turned(90 * (quarter + (double) step / STEPS_PER_QUARTER));
                corners.add(new Point(x + unit.x() * radii.x(), y + unit.y() * radii.y()));
            }
        }
        return new Contour(corners, true);
    }

    public Contour map(UnaryOperator<Point> move) {
        return new Contour(corners.stream().map(move).toList(), isClosed);
    }

    /** The top left of the box round it. */
    public Point min() {
        return corners.stream()
                .reduce(corners.get(0), (a, b) -> new Point(Math.min(a.x(), b.x()), Math.min(a.y(), b.y())));
    }

    /** The bottom right of the box round it. */
    public Point max() {
        return corners.stream()
                .reduce(corners.get(0), (a, b) -> new Point(Math.max(a.x(), b.x()), Math.max(a.y(), b.y())));
    }

    public double height() {
        return max().y() - min().y();
    }

    /** Whether it has no height and lies on the line between two rows. */
    public boolean isBetweenRows() {
        return height() == 0 && min().y() == Math.rint(min().y());
    }

    /** The cell that it stands in: its middle, or for a tall one the middle of its lowest cell's worth. */
    public Cell foot() {
        return new Point((min().x() + max().x()) / 2, max().y() - Math.min(1, height()) / 2).cell();
    }

    /** The cells at its corners, in order, and the first again if it is closed. */
    public List<Cell> stops() {
        List<Cell> stops = new ArrayList<>(corners.stream().map(Point::cell).toList());
        if (isClosed) {
            stops.add(stops.get(0));
        }
        return stops;
    }

    /**
     * Visits the cells of a grid that it covers, some of them twice: those whose centres are inside it, and where it
     * passes between two neighbouring centres, the nearer of them. So no step can cross it, however thin it is. If there
     * are none, it visits its foot, which may be outside the grid.
     */
    public void cover(Size grid, Consumer<Cell> visitor) {
        boolean inRows = scan(grid.height(), grid.width(), true, visitor);
        boolean inColumns = map(corner -> new Point(corner.y(), corner.x()))
                .scan(grid.width(), grid.height(), false, cell -> visitor.accept(new Cell(cell.column(), cell.row())));
        if (!inRows && !inColumns) {
            visitor.accept(foot());
        }
    }

    /** Follows the line through the centres of each row, and tells whether it met any cell. Unless it fills, it visits only runs of one cell. */
    private boolean scan(int rows, int columns, boolean fills, Consumer<Cell> visitor) {
        boolean any = false;
        double bottom = Math.min(rows, max().y());
        for (int row = (int) Math.max(0, min().y() - 0.5); row < bottom; row++) {
            List<Double> crossings = crossings(row + 0.5);
            for (int i = 0; i < crossings.size(); i += isClosed ? 2 : 1) {
                double from = crossings.get(i);
                double to = crossings.get(isClosed ? i + 1 : i);
                double first = Math.ceil(from - 0.5);
                double last = Math.ceil(to - 0.5) - 1;
                if (first > last) {
                    first = Math.floor((from + to) / 2);
                    last = first;
                }
                int start = (int) Math.max(0, first);
                int end = (int) Math.min(columns - 1, last);
                any |= start <= end;
                for (int column = start; column <= end && (fills || start == end); column++) {
                    visitor.accept(new Cell(row, column));
                }
            }
        }
        return any;
    }

    /** Where the edges cross a level line, from the left. A closed contour crosses it an even number of times. */
    private List<Double> crossings(double y) {
        List<Double> crossings = new ArrayList<>();
        for (int i = isClosed ? 0 : 1; i < corners.size(); i++) {
            Point from = corners.get(Math.floorMod(i - 1, corners.size()));
            Point to = corners.get(i);
            boolean endsOnIt = !isClosed && from.y() != to.y() && (from.y() == y || to.y() == y);
            if (endsOnIt || (from.y() <= y) != (to.y() <= y)) {
                crossings.add(from.x() + (y - from.y()) * (to.x() - from.x()) / (to.y() - from.y()));
            }
        }
        crossings.sort(null);
        return crossings;
    }
}
