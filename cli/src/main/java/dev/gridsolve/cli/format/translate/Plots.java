package dev.gridsolve.cli.format.translate;

import static dev.gridsolve.text.Words.quote;

import dev.gridsolve.cli.format.map.Contour;
import dev.gridsolve.cli.format.map.Layer;
import dev.gridsolve.cli.format.map.PlacedMap;
import dev.gridsolve.cli.format.map.Point;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Size;
import dev.gridsolve.level.Area;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Notation;
import dev.gridsolve.level.Sketch;
import dev.gridsolve.level.Tile;
import java.awt.geom.Rectangle2D;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Lays levels out on one grid. Depths are floors, the highest first, or lie one below another in a game without floors. */
record Plots(List<Plot> plots, Size size, int floors) {
    /** Gives each level its part of the grid. */
    static Plots of(List<Plot> plots, Notation notation) {
        Point cell = cellOf(plots, notation.ground());
        Map<Plot, Rectangle2D> boxes = new LinkedHashMap<>();
        Rectangle2D whole = new Rectangle2D.Double();
        for (Plot plot : plots) {
            plot.cell = cell;
            Rectangle2D box = box(plot, notation.ground());
            plot.origin = new Point(box.getX(), box.getY());
            Point corner = plot.level.corner().inCells(cell).plus(plot.origin);
            box.setRect(corner.x(), corner.y(), box.getWidth(), box.getHeight());
            boxes.forEach((other, itsBox) -> refuseOverlap(plot.level, box, other.level, itsBox));
            boxes.put(plot, box);
            include(whole, snapped(box));
        }
        List<Integer> depths = plots.stream()
                .map(plot -> plot.level.depth())
                .distinct()
                .sorted(Comparator.reverseOrder())
                .toList();
        int floors = notation.hasFloors() ? depths.size() : 1;
        long stride = notation.hasFloors() ? 0 : (long) whole.getHeight() + 1;
        long height = (long) whole.getHeight() + stride * (depths.size() - 1);
        Sketch.requireFit(
                (long) whole.getWidth(), height, floors, plots.get(0).level.location());
        boxes.forEach((plot, exact) -> {
            int rank = depths.indexOf(plot.level.depth());
            Rectangle2D box = snapped(exact);
            plot.area = new Area(
                    plots.size() > 1 ? plot.level.name() : "",
                    notation.hasFloors() ? rank : 0,
                    (int) (box.getY() - whole.getY() + rank * stride),
                    (int) (box.getX() - whole.getX()),
                    new Size((int) box.getWidth(), (int) box.getHeight()));
        });
        return new Plots(plots, new Size((int) whole.getWidth(), (int) height), floors);
    }

    /** A grid that has ground in the levels, and wall between them. */
    Sketch sketch(Notation notation) {
        Sketch sketch = new Sketch(notation, size, floors);
        sketch.locateTheRest(cell -> plots.stream()
                .filter(plot -> plot.area.contains(cell))
                .findFirst()
                .map(plot -> plot.locate(cell))
                .orElse(null));
        if (plots.size() > 1) {
            Tile wall = notation.tile("wall").orElse(notation.ground());
            for (int floor = 0; floor < floors; floor++) {
                fill(sketch, new Area("", floor, 0, 0, size), wall);
            }
            for (Plot plot : plots) {
                fill(sketch, plot.area, notation.ground());
                sketch.add(plot.area);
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
    private static Point cellOf(List<Plot> plots, Tile ground) {
        Comparator<LayerContents> bySay = Comparator.comparing((LayerContents layer) -> !layer.hasMoreThan(ground))
                .thenComparing(layer -> layer.layer.content())
                .thenComparingDouble(layer -> layer.layer.cell().x());
        List<LayerContents> layers =
                plots.stream().flatMap(plot -> plot.layers.stream()).toList();
        return Collections.min(layers, bySay).layer.cell();
    }

    /** The level's size in cells, or the box round all that is drawn on a map without edges. */
    private static Rectangle2D box(Plot plot, Tile ground) {
        if (plot.map.size() != null) {
            Point size = plot.inCells(plot.map.size());
            return new Rectangle2D.Double(0, 0, size.x(), size.y());
        }
        Rectangle2D box = new Rectangle2D.Double();
        for (LayerContents contents : plot.layers) {
            for (Layer.Patch patch : contents.layer.patches()) {
                patch.cells().forEach((index, id) -> {
                    Thing thing = contents.tile(id);
                    if (!thing.isLeftOut || !contents.itself.isLeftOut) {
                        include(box, cellsOf(plot.inCells(contents.layer.square(patch, index, thing.stamp)), true));
                    }
                });
            }
        }
        for (Thing thing : plot.things()) {
            if (thing.object != null && thing.tile != null && !thing.tile.equals(ground)) {
                include(box, cellsOf(thing.contour(), Rasteriser.fills(thing.tile)));
            }
        }
        return box.isEmpty() ? new Rectangle2D.Double(0, 0, 1, 1) : box;
    }

    private static Rectangle2D cellsOf(Contour contour, boolean fills) {
        Cell foot = contour.foot();
        Rectangle2D box = new Rectangle2D.Double(foot.column(), foot.row(), 1, 1);
        if (fills) {
            box.add(Math.ceil(contour.min().x() - 0.5), Math.ceil(contour.min().y() - 0.5));
            box.add(Math.ceil(contour.max().x() - 0.5), Math.ceil(contour.max().y() - 0.5));
        }
        return box;
    }

    private static void refuseOverlap(PlacedMap level, Rectangle2D box, PlacedMap other, Rectangle2D itsBox) {
        Rectangle2D shared = box.createIntersection(itsBox);
        if (other.depth() == level.depth() && Math.min(shared.getWidth(), shared.getHeight()) > 0.01) {
            Cell at = new Point(shared.getX() - box.getX(), shared.getY() - box.getY()).cell();
            throw new LevelException(
                    "the levels " + quote(other.name()) + " and " + quote(level.name()) + " overlap at " + level.name()
                            + " " + at + "; move one, or give --no-world",
                    level.location());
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
