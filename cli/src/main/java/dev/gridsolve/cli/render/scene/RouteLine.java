package dev.gridsolve.cli.render.scene;

import static dev.gridsolve.cli.render.draw.Outlines.arrowhead;

import dev.gridsolve.cli.render.art.Palette;
import dev.gridsolve.cli.render.draw.Canvas;
import dev.gridsolve.cli.render.draw.Colour;
import dev.gridsolve.cli.render.film.Playthrough;
import dev.gridsolve.cli.render.film.Track;
import dev.gridsolve.collect.StateTable;
import dev.gridsolve.grid.Cell;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The players' tracks as lines. One player's line changes colour from start to end; several have a colour each. Where
 * a way is walked in both directions, the line keeps to the right, so that both show.
 */
public final class RouteLine {
    /** Longer tracks are thinned: a picture has no room for more. */
    private static final int MAX_POINTS = 60_000;

    private static final int SHADES = 25;
    private static final double LANE = 0.2;
    private static final double CELLS_BETWEEN_ARROWS = 2.4;

    /** A place on a line, and the tick at which it is reached. */
    public record Point(double x, double y, int tick) {}

    /** An unbroken part in one colour. A jump over cells, as by a teleporter, is dotted. */
    public record Stretch(Colour colour, List<Point> points, boolean jump) {}

    private final BoardLayout layout;
    private final List<Stretch> stretches = new ArrayList<>();

    public RouteLine(Playthrough playthrough, BoardLayout layout) {
        this.layout = layout;
        List<Track> tracks = playthrough.tracks();
        double lane = layout.isDetailed() && doublesBack(tracks) ? LANE * layout.cell() : 0;
        for (int player = 0; player < tracks.size(); player++) {
            trace(tracks.get(player), tracks.size() == 1 ? -1 : player, lane);
        }
    }

    public List<Stretch> stretches() {
        return Collections.unmodifiableList(stretches);
    }

    public double lineWidth() {
        return layout.isDetailed() ? Math.max(2, Math.rint(0.1 * layout.cell() + 0.5)) : 3;
    }

    /** Draws what is walked after one tick, up to and including another. */
    void draw(Canvas canvas, int afterTick, int untilTick) {
        for (Stretch stretch : stretches) {
            List<Point> points = stretch.points();
            if (points.get(0).tick() > untilTick
                    || points.get(points.size() - 1).tick() <= afterTick) {
                continue;
            }
            Path2D line = new Path2D.Double();
            for (int i = 1; i < points.size() && points.get(i).tick() <= untilTick; i++) {
                if (points.get(i).tick() > afterTick) {
                    if (line.getCurrentPoint() == null) {
                        line.moveTo(points.get(i - 1).x(), points.get(i - 1).y());
                    }
                    line.lineTo(points.get(i).x(), points.get(i).y());
                }
            }
            if (stretch.jump()) {
                canvas.dashed(line, lineWidth() / 2, 0, stretch.colour());
            } else {
                canvas.stroke(line, lineWidth(), stretch.colour());
            }
        }
    }

    /** The whole route, with arrowheads. */
    void draw(Canvas canvas) {
        draw(canvas, 0, Integer.MAX_VALUE);
        double spacing = Math.max(layout.isDetailed() ? 56 : 120, CELLS_BETWEEN_ARROWS * layout.cell());
        double sinceArrow = spacing;
        for (Stretch stretch : stretches) {
            Path2D arrows = new Path2D.Double();
            for (int i = 1; i < stretch.points().size(); i++) {
                Point from = stretch.points().get(i - 1);
                Point to = stretch.points().get(i);
                double across = to.x() - from.x();
                double down = to.y() - from.y();
                double length = Math.hypot(across, down);
                sinceArrow += length;
                if (sinceArrow >= spacing && length > 2.5 * LANE * layout.cell()) {
                    double size = 2.4 + 0.9 * lineWidth();
                    arrows.append(arrowhead(from.x() + across / 2, from.y() + down / 2, across, down, size), false);
                    sinceArrow = 0;
                }
            }
            canvas.fill(arrows, stretch.colour());
        }
    }

    /** The player's number picks its colour; a negative one gives the changing colour. */
    private void trace(Track track, int player, double lane) {
        int last = track.length() - 1;
        int stride = last / MAX_POINTS + 1;
        List<Point> points = new ArrayList<>();
        int shade = 0;
        for (int step = 0; step < last + stride && last > 0; step += stride) {
            int here = Math.min(step, last);
            Cell at = track.cell(here);
            Cell previous = track.cell(Math.max(here - stride, 0));
            Cell next = track.cell(Math.min(here + stride, last));
            boolean leaves = joins(at, next, stride);
            Cell from = joins(previous, at, stride) ? previous : at;
            addBend(points, from, at, leaves ? next : at, stride == 1 ? lane : 0, track.tick(here));
            int shadeHere = (int) ((long) SHADES * here / last);
            if (!leaves || shadeHere != shade) {
                Colour colour = player < 0 ? Palette.route(shade / (SHADES - 1.0)) : Palette.group(player);
                if (points.size() > 1) {
                    stretches.add(new Stretch(colour, List.copyOf(points), false));
                }
                if (!leaves && next.floor() == at.floor()) {
                    Point landing = new Point(layout.x(next), layout.y(next), track.tick(here + 1));
                    stretches.add(new Stretch(colour, List.of(points.get(points.size() - 1), landing), true));
                }
                // If the line goes on, the next stretch begins where this one ends.
                points.subList(0, points.size() - (leaves ? 1 : 0)).clear();
                shade = shadeHere;
            }
        }
    }

    private static boolean joins(Cell from, Cell to, int stride) {
        return from.floor() == to.floor() && (stride > 1 || from.equals(to) || Track.isStep(from, to));
    }

    /** Adds the line's way through a cell: one point, or two where it turns round. */
    private void addBend(List<Point> points, Cell previous, Cell at, Cell next, double lane, int tick) {
        int inX = Integer.signum(at.column() - previous.column());
        int inY = Integer.signum(at.row() - previous.row());
        int outX = Integer.signum(next.column() - at.column());
        int outY = Integer.signum(next.row() - at.row());
        double x = layout.x(at);
        double y = layout.y(at);
        if (inX == -outX && inY == -outY) {
            points.add(snapped(x - lane * inY, y + lane * inX, tick));
            points.add(snapped(x - lane * outY, y + lane * outX, tick));
        } else {
            points.add(snapped(x - lane * Integer.signum(inY + outY), y + lane * Integer.signum(inX + outX), tick));
        }
    }

    /** Puts the line's edges between pixels, where they stay sharp however often they are drawn over. */
    private Point snapped(double x, double y, int tick) {
        double half = lineWidth() / 2;
        return layout.isDetailed()
                ? new Point(Math.floor(x - half + 0.5) + half, Math.floor(y - half + 0.5) + half, tick)
                : new Point(x, y, tick);
    }

    private boolean doublesBack(List<Track> tracks) {
        StateTable walked = new StateTable();
        for (Track track : tracks) {
            for (int step = 1; step < Math.min(track.length(), MAX_POINTS); step++) {
                long from = layout.grid().index(track.cell(step - 1));
                long to = layout.grid().index(track.cell(step));
                if (walked.find(to << Integer.SIZE | from) >= 0) {
                    return true;
                }
                walked.intern(from << Integer.SIZE | to);
            }
        }
        return false;
    }
}
