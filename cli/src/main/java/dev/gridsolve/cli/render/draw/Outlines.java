package dev.gridsolve.cli.render.draw;

import java.awt.Shape;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;

/** Short names for the outlines that artwork is made of. */
public final class Outlines {
    private Outlines() {}

    public static Shape box(double x, double y, double width, double height) {
        return new Rectangle2D.Double(x, y, width, height);
    }

    public static Shape box(double x, double y, double width, double height, double cornerRadius) {
        return new RoundRectangle2D.Double(x, y, width, height, 2 * cornerRadius, 2 * cornerRadius);
    }

    public static Shape circle(double x, double y, double radius) {
        return oval(x, y, radius, radius);
    }

    public static Shape oval(double x, double y, double radiusX, double radiusY) {
        return new Ellipse2D.Double(x - radiusX, y - radiusY, 2 * radiusX, 2 * radiusY);
    }

    /** An open line through points given as x, y, x, y and so on. */
    public static Path2D line(double... points) {
        Path2D path = new Path2D.Double();
        path.moveTo(points[0], points[1]);
        for (int i = 2; i < points.length; i += 2) {
            path.lineTo(points[i], points[i + 1]);
        }
        return path;
    }

    public static Shape polygon(double... points) {
        Path2D path = line(points);
        path.closePath();
        return path;
    }

    /** A triangle about a point, which points along a vector. */
    public static Shape arrowhead(double x, double y, double towardsX, double towardsY, double size) {
        double alongX = size * towardsX / Math.hypot(towardsX, towardsY);
        double alongY = size * towardsY / Math.hypot(towardsX, towardsY);
        double baseX = x - alongX / 2;
        double baseY = y - alongY / 2;
        return polygon(
                baseX + 1.7 * alongX,
                baseY + 1.7 * alongY,
                baseX - alongY,
                baseY + alongX,
                baseX + alongY,
                baseY - alongX);
    }

    /** The area that any of the parts covers. */
    public static Shape union(Shape... parts) {
        Area area = new Area();
        for (Shape part : parts) {
            area.add(new Area(part));
        }
        return area;
    }

    /** Several outlines, to be stroked alike. */
    public static Path2D group(Shape... parts) {
        Path2D path = new Path2D.Double();
        for (Shape part : parts) {
            path.append(part, false);
        }
        return path;
    }
}
