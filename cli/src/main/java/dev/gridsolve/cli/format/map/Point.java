package dev.gridsolve.cli.format.map;

import dev.gridsolve.cli.format.document.Element;
import dev.gridsolve.grid.Cell;

/** A position or an offset, with y running down. */
public record Point(double x, double y) {
    public static final Point ORIGIN = new Point(0, 0);

    /** From two members, each 0 if it is missing. */
    public static Point of(Element node, String x, String y) {
        return new Point(node.number(x, 0), node.number(y, 0));
    }

    public Point plus(Point offset) {
        return new Point(x + offset.x, y + offset.y);
    }

    public Point minus(Point offset) {
        return new Point(x - offset.x, y - offset.y);
    }

    /** The cell that it is in, if it is measured in cells. */
    public Cell cell() {
        return new Cell((int) Math.floor(y), (int) Math.floor(x));
    }

    /** Turned clockwise about the origin, to the same bits on every JDK. */
    public Point turned(double degrees) {
        double sine = StrictMath.sin(StrictMath.toRadians(degrees));
        double cosine = StrictMath.cos(StrictMath.toRadians(degrees));
        return new Point(x * cosine - y * sine, x * sine + y * cosine);
    }

    /** In cells of the given width and height, without the rounding errors that would take it off a grid line. */
    public Point inCells(Point cell) {
        return new Point(Math.rint(x / cell.x * 1e6) / 1e6, Math.rint(y / cell.y * 1e6) / 1e6);
    }
}
