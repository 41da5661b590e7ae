package dev.gridsolve.cli.render.scene;

import static dev.gridsolve.cli.render.draw.Outlines.arrowhead;

import dev.gridsolve.cli.render.art.Palette;
import dev.gridsolve.cli.render.draw.Canvas;
import dev.gridsolve.cli.render.draw.Colour;
import dev.gridsolve.paint.Link;
import java.awt.Shape;
import java.awt.geom.QuadCurve2D;
import java.util.List;

/** Dots from a switch to what it works, and dashes from a pad to its target. They bow, to stay clear of routes. */
final class LinkLines {
    /** More would bury the level; their colours still tell what belongs together. */
    private static final int MAX_LINKS = 300;

    private static final double BOW = 0.16;

    private LinkLines() {}

    static void draw(Canvas canvas, BoardLayout layout, List<Link> links) {
        for (Link link : links.size() <= MAX_LINKS ? links : List.<Link>of()) {
            if (!link.from().equals(link.to())) {
                draw(canvas, layout, link);
            }
        }
    }

    static void stroke(Canvas canvas, Shape line, Link.Kind kind, double width, Colour colour) {
        canvas.dashed(line, width, kind == Link.Kind.WORKS ? 0 : 2.4 * width, colour);
    }

    private static void draw(Canvas canvas, BoardLayout layout, Link link) {
        double fromX = layout.x(link.from());
        double fromY = layout.y(link.from());
        double toX = layout.x(link.to());
        double toY = layout.y(link.to());
        double length = Math.hypot(toX - fromX, toY - fromY);
        // A pair of pads has a link each way, and both take the same line.
        boolean forwards = link.from().compareTo(link.to()) < 0;
        double bow = (forwards ? 1 : -1) * Math.min(BOW, 3 * layout.iconSide() / length);
        double midX = (fromX + toX) / 2 + bow * (toY - fromY);
        double midY = (fromY + toY) / 2 - bow * (toX - fromX);
        Colour colour = link.colour() < 0 ? Palette.FAINT_INK : Palette.group(link.colour());
        double width = Math.max(1.5, 0.06 * layout.cell());
        Shape line = forwards
                ? new QuadCurve2D.Double(fromX, fromY, midX, midY, toX, toY)
                : new QuadCurve2D.Double(toX, toY, midX, midY, fromX, fromY);
        stroke(canvas, line, link.kind(), link.kind() == Link.Kind.WORKS ? 1.3 * width : 0.8 * width, colour);
        if (link.kind() == Link.Kind.LEADS) {
            double back = Math.min(1, 0.75 * layout.iconSide() / Math.hypot(toX - midX, toY - midY));
            double x = toX + back * (midX - toX);
            double y = toY + back * (midY - toY);
            canvas.fill(arrowhead(x, y, toX - midX, toY - midY, 2 + 1.2 * width), colour);
        }
    }
}
