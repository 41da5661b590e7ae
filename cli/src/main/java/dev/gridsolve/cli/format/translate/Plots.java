package dev.gridsolve.cli.format.translate;

import static dev.gridsolve.text.Words.quote;

import dev.gridsolve.cli.format.map.Contour;
import dev.gridsolve.cli.format.map.EditorWorld;
import dev.gridsolve.cli.format.map.Layer;
import dev.gridsolve.cli.format.map.Point;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Size;
import dev.gridsolve.level.Area;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Notation;
import dev.gridsolve.level.Sketch;
import dev.gridsolve.level.Tile;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Lays levels out on one grid. Depths are floors, the highest first, or lie one below another in a game without floors. */
record Plots(List<Plot> all, Size size, int floors) {
    static Plots of(List<LevelContents> levels, Notation notation) {
        Point cell = cellOf(levels, notation.ground());
        List<Rectangle2D> own = levels.stream()
                .map(level -> box(level, cell, notation.ground()))
                .toList();
        List<Rectangle2D> placed = new ArrayList<>();
        Rectangle2D whole = new Rectangle2D.Double();
        for (int i = 0; i < levels.size(); i++) {
            Point corner = levels.get(i).level().corner().inCells(cell);
            Rectangle2D box = own.get(i);
            placed.add(new Rectangle2D.Double(
                    corner.x() + box.getX(), corner.y() + box.getY(), box.getWidth(), box.getHeight()));
            refuseOverlap(levels, placed);
            include(whole, snapped(placed.get(i)));
        }
        List<Integer> depths = levels.stream()
                .map(level -> level.level().depth())
                .distinct()
                .sorted(Comparator.reverseOrder())
                .toList();
        int floors = notation.hasFloors() ? depths.size() : 1;
        long stride = notation.hasFloors() ? 0 : (long) whole.getHeight() + 1;
        long height = (long) whole.getHeight() + stride * (depths.size() - 1);
        Sketch.requireFit(
                (long) whole.getWidth(), height, floors, levels.get(0).level().location());
        List<Plot> plots = new ArrayList<>();
        for (int i = 0; i < levels.size(); i++) {
            EditorWorld.Level level = levels.get(i).level();
            int rank = depths.indexOf(level.depth());
            Rectangle2D box = snapped(placed.get(i));
            Area area = new Area(
                    levels.size() > 1 ? level.name() : "",
                    notation.hasFloors() ? rank : 0,
                    (int) (box.getY() - whole.getY() + rank * stride),
                    (int) (box.getX() - whole.getX()),
                    new Size((int) box.getWidth(), (int) box.getHeight()));
            plots.add(new Plot(
                    levels.get(i),
                    area,
                    cell,
                    new Point(own.get(i).getX(), own.get(i).getY())));
        }
        return new Plots(plots, new Size((int) whole.getWidth(), (int) height), floors);
    }

    /** A grid that has ground in the levels, and wall between them. */
    Sketch sketch(Notation notation) {
        Sketch sketch = new Sketch(notation, size, floors);
        sketch.locateTheRest(cell -> all.stream()
                .filter(plot -> plot.area().contains(cell))
                .findFirst()
                .map(plot -> plot.locate(cell))
                .orElse(null));
        if (all.size() > 1) {
            Tile wall = notation.tile("wall").orElse(notation.ground());
            for (int floor = 0; floor < floors; floor++) {
                fill(sketch, new Area("", floor, 0, 0, size), wall);
            }
            for (Plot plot : all) {
                fill(sketch, plot.area(), notation.ground());
                sketch.add(plot.area());
            }
        }
        return sketch;
    }

    private static void fill(Sketch sketch, Area area, Tile tile) {
        for (int row = 0; row < area.size().height(); row++) {
            for (int column = 0; column < area.size().width(); column++) {
                sketch.put(new Cell(area.floor(), area.top() + row, area.left() + column), tile);
            }
        }
    }

    /** The cells of the finest layer that has a say in play. */
    private static Point cellOf(List<LevelContents> levels, Tile ground) {
        return levels.stream()
                .flatMap(level -> level.layers().stream())
                .min(Comparator.comparing((LayerContents layer) -> !layer.hasMoreThan(ground))
                        .thenComparing(layer -> layer.layer().content())
                        .thenComparingDouble(layer -> layer.layer().cell().x()))
                .orElseThrow()
                .layer()
                .cell();
    }

    /** The level's size in cells, or the box round all that is drawn on a map without edges. */
    private static Rectangle2D box(LevelContents level, Point cell, Tile ground) {
        Point size = level.map().size();
        if (size != null) {
            return new Rectangle2D.Double(
                    0, 0, size.inCells(cell).x(), size.inCells(cell).y());
        }
        Rectangle2D box = new Rectangle2D.Double();
        for (LayerContents contents : level.layers()) {
            Layer layer = contents.layer();
            for (Layer.Patch patch : layer.patches()) {
                patch.cells().forEach((index, id) -> {
                    Thing thing = contents.tile(id);
                    if (!thing.meaning().isLeftOut || !contents.meaning().isLeftOut) {
                        include(box, cellsOf(layer.square(patch, index, thing.stamp()), cell, true));
                    }
                });
            }
            for (Thing thing : contents.things()) {
                Tile tile = thing.meaning().tile;
                if (thing.object() != null && tile != null && !tile.equals(ground)) {
                    include(box, cellsOf(thing.object().contour(), cell, Rasteriser.fills(tile)));
                }
            }
        }
        return box.isEmpty() ? new Rectangle2D.Double(0, 0, 1, 1) : box;
    }

    private static Rectangle2D cellsOf(Contour pixels, Point cell, boolean fills) {
        Contour contour = pixels.map(corner -> corner.inCells(cell));
        Cell foot = contour.foot();
        Rectangle2D box = new Rectangle2D.Double(foot.column(), foot.row(), 1, 1);
        if (fills) {
            box.add(Math.ceil(contour.min().x() - 0.5), Math.ceil(contour.min().y() - 0.5));
            box.add(Math.ceil(contour.max().x() - 0.5), Math.ceil(contour.max().y() - 0.5));
        }
        return box;
    }

    /** Checks the last box against those before it. */
    private static void refuseOverlap(List<LevelContents> levels, List<Rectangle2D> boxes) {
        int last = boxes.size() - 1;
        EditorWorld.Level level = levels.get(last).level();
        for (int i = 0; i < last; i++) {
            EditorWorld.Level other = levels.get(i).level();
            Rectangle2D shared = boxes.get(i).createIntersection(boxes.get(last));
            if (other.depth() == level.depth() && Math.min(shared.getWidth(), shared.getHeight()) > 0.01) {
                Cell at = Contour.cellAt(new Point(
                        shared.getX() - boxes.get(last).getX(),
                        shared.getY() - boxes.get(last).getY()));
                throw new LevelException(
                        "the levels " + quote(other.name()) + " and " + quote(level.name()) + " overlap at "
                                + level.name() + " " + at + "; move one, or give --no-world",
                        level.location());
            }
        }
    }

    private static Rectangle2D snapped(Rectangle2D box) {
        return new Rectangle2D.Double(
                Math.floor(box.getX() + 0.5),
                Math.floor(box.getY() + 0.5),
                Math.ceil(box.getWidth()),
                Math.ceil(box.getHeight()));
    }

    private static void include(Rectangle2D box, Rectangle2D more) {
        Rectangle2D.union(box.isEmpty() ? more : box, more, box);
    }
}
