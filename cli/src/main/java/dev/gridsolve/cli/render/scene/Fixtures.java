package dev.gridsolve.cli.render.scene;

import dev.gridsolve.cli.render.Story;
import dev.gridsolve.cli.render.art.Icon;
import dev.gridsolve.cli.render.draw.Canvas;
import dev.gridsolve.cli.render.draw.Drawing;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.paint.Look;
import dev.gridsolve.paint.Shape;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** What stays in place but must not be hidden by a route: doors, stairs, switches, goals and a check's findings. */
public final class Fixtures implements Drawing {
    private static final Set<Shape> SHAPES = EnumSet.of(
            Shape.DOOR,
            Shape.EXIT,
            Shape.TARGET,
            Shape.STAIRS_UP,
            Shape.STAIRS_DOWN,
            Shape.LEVER,
            Shape.PLATE,
            Shape.GATE,
            Shape.TELEPORTER);
    private static final Icon EXIT = new Icon(Look.of(Shape.EXIT));
    private static final double RING_SCALE = 1.4;
    /** More enlarged icons than this would bury a large level, whose cells show them by colour anyway. */
    private static final int MAX_ENLARGED = 500;

    private final BoardLayout layout;
    private final List<Drawing> stamps = new ArrayList<>();

    public Fixtures(Story story, BoardLayout layout) {
        this.layout = layout;
        Blueprint grid = layout.grid();
        placeStranded(story.stranded());
        for (Cell cell : shown(grid.find(tile -> covers(tile.terrain().look())))) {
            place(new Icon(grid.tile(cell).terrain().look()), cell, layout.iconSide());
        }
        for (Cell exit : shown(grid.exits())) {
            if (!grid.tile(exit).isExit()) {
                place(EXIT, exit, layout.iconSide());
            }
        }
        story.unreachable().stream()
                .limit(layout.isDetailed() ? Long.MAX_VALUE : MAX_ENLARGED)
                .forEach(thing -> place(Mark.UNREACHABLE, thing.at(), RING_SCALE * layout.iconSide()));
    }

    static boolean covers(Look look) {
        return SHAPES.contains(look.shape());
    }

    @Override
    public void draw(Canvas canvas) {
        stamps.forEach(stamp -> stamp.draw(canvas));
    }

    private List<Cell> shown(List<Cell> cells) {
        return layout.isDetailed() || cells.size() <= MAX_ENLARGED ? cells : List.of();
    }

    /** Where cells are smaller than a stamp, one stamp stands for all that it covers. */
    private void placeStranded(List<Cell> cells) {
        double side = layout.markSide();
        int across = (int) (layout.width() / side) + 1;
        BitSet covered = new BitSet();
        for (Cell cell : cells) {
            int column = (int) (layout.x(cell) / side);
            int row = (int) (layout.y(cell) / side);
            if (layout.grid().contains(cell) && !covered.get(row * across + column)) {
                covered.set(row * across + column);
                stamps.add(canvas -> canvas.stamp(Mark.STRANDED, (column + 0.5) * side, (row + 0.5) * side, side));
            }
        }
    }

    private void place(Drawing stamp, Cell at, double side) {
        stamps.add(canvas -> canvas.stamp(stamp, layout.x(at), layout.y(at), side));
    }
}
