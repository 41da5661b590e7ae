package dev.gridsolve.cli.format.map;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.Location;
import java.awt.Shape;
import java.awt.geom.PathIterator;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * An object, placed freely. Distances are in the map's cells.
 *
 * @param isLine whether the outline is open, and so has no inside
 */
public record Figure(Brush brush, Shape outline, boolean isLine, Location location) {
    /** The cell that it stands in: its middle, or for a tall figure the middle of its lowest cell's worth. */
    Cell foot() {
        Rectangle2D box = outline.getBounds2D();
        return cellAt(box.getCenterX(), box.getMaxY() - Math.min(1, box.getHeight()) / 2);
    }

    /** The cells at its corners, in order, and the first again if the outline is closed. */
    List<Cell> stops() {
        return corners().stream()
                .map(corner -> cellAt(corner.getX(), corner.getY()))
                .toList();
    }

    /** The cells that {@link #cover} may give, as a box. */
    Rectangle2D extent() {
        Rectangle2D box = outline.getBounds2D();
        double left = first(box.getMinX(), box.getMaxX());
        double top = first(box.getMinY(), box.getMaxY());
        return new Rectangle2D.Double(
                left, top, last(box.getMinX(), box.getMaxX()) - left + 1, last(box.getMinY(), box.getMaxY()) - top + 1);
    }

    /**
     * Gives the cells within a window that it covers: those that a line runs through, or whose centres are inside it. A
     * figure thinner than a cell covers the row or column that it lies in.
     */
    void cover(Rectangle2D window, Consumer<Cell> cells) {
        Rectangle2D box = outline.getBounds2D();
        boolean thin = box.getWidth() < 1 || box.getHeight() < 1;
        Rectangle2D range = extent().createIntersection(window);
        List<Point2D> corners = isLine ? corners() : List.of();
        boolean any = false;
        for (int row = (int) range.getMinY(); row < range.getMaxY(); row++) {
            for (int column = (int) range.getMinX(); column < range.getMaxX(); column++) {
                if (isLine ? crosses(corners, row, column) : thin || outline.contains(column + 0.5, row + 0.5)) {
                    cells.accept(new Cell(row, column));
                    any = true;
                }
            }
        }
        if (!any && window.contains(foot().column() + 0.5, foot().row() + 0.5)) {
            cells.accept(foot());
        }
    }

    private double first(double from, double to) {
        return isLine ? Math.floor(from) : to - from < 1 ? Math.floor((from + to) / 2) : Math.ceil(from - 0.5);
    }

    private double last(double from, double to) {
        return isLine ? Math.floor(to) : to - from < 1 ? Math.floor((from + to) / 2) : Math.ceil(to - 0.5) - 1;
    }

    private static boolean crosses(List<Point2D> corners, int row, int column) {
        // A line along an edge belongs to the cell below it or to its right.
        Rectangle2D cell = new Rectangle2D.Double(column, row, 1 - 1e-6, 1 - 1e-6);
        for (int i = 1; i < corners.size(); i++) {
            Point2D from = corners.get(i - 1);
            Point2D to = corners.get(i);
            if (cell.intersectsLine(from.getX(), from.getY(), to.getX(), to.getY())) {
                return true;
            }
        }
        return false;
    }

    private List<Point2D> corners() {
        List<Point2D> corners = new ArrayList<>();
        double[] point = new double[6];
        for (PathIterator path = outline.getPathIterator(null, 0.5); !path.isDone(); path.next()) {
            boolean closes = path.currentSegment(point) == PathIterator.SEG_CLOSE;
            corners.add(closes ? corners.get(0) : new Point2D.Double(point[0], point[1]));
        }
        return corners;
    }

    private static Cell cellAt(double x, double y) {
        return new Cell((int) Math.floor(y), (int) Math.floor(x));
    }
}
