package dev.gridsolve.cli.format.translate;

import static java.util.stream.Collectors.joining;

import dev.gridsolve.cli.format.map.Contour;
import dev.gridsolve.cli.format.map.Label;
import dev.gridsolve.cli.format.map.Layer;
import dev.gridsolve.cli.format.map.MapObject;
import dev.gridsolve.cli.format.map.Point;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Location;
import dev.gridsolve.level.Notation;
import dev.gridsolve.level.Setting;
import dev.gridsolve.level.Tile;
import dev.gridsolve.paint.Shape;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Finds the cells that the things of one level take. */
final class Rasteriser {
    private static final Set<Shape> OBSTACLES =
            EnumSet.of(Shape.DOOR, Shape.LOCK, Shape.GATE, Shape.PIT, Shape.FIRE, Shape.CRUMBLING);

    private static final Set<Shape> PICKUPS =
            EnumSet.of(Shape.TREASURE, Shape.COIN, Shape.GEM, Shape.KEY, Shape.SMALL_KEY);

    private final Plot plot;
    private final Notation notation;
    private final Lexicon lexicon;
    private final Flattener flattener;
    private final List<Setting> routes = new ArrayList<>();
    private final Map<Cell, Thing> pickupsInWalls = new LinkedHashMap<>();

    Rasteriser(Plot plot, Notation notation, Lexicon lexicon, Flattener flattener) {
        this.plot = plot;
        this.notation = notation;
        this.lexicon = lexicon;
        this.flattener = flattener;
    }

    /** Terrain and barriers fill their contour. Anything else is one thing, however large its picture. */
    static boolean fills(Tile tile) {
        Shape shape = tile.look().shape();
        return !tile.isStart() && shape != Shape.TELEPORTER && (tile.under() == null || OBSTACLES.contains(shape));
    }

    /** Draws the level, and returns the options that its routes set. */
    List<Setting> draw() {
        List<Runnable> afterWalls = new ArrayList<>();
        for (LayerContents contents : plot.contents().layers()) {
            if (contents.hasMoreThan(notation.ground())) {
                contents.layer().patches().forEach(patch -> draw(patch, contents));
            }
            for (Thing thing : contents.things()) {
                MapObject object = thing.object();
                Tile tile = tileOf(thing);
                if (object != null && !tile.equals(notation.ground())) {
                    Contour contour = plot.inCells(object.contour());
                    if (tile.look().shape() == Shape.LEVER) {
                        afterWalls.add(() -> mount(contour.isBetweenRows() ? standing(contour) : contour, tile, thing));
                    } else if (contour.isBetweenRows() && !lexicon.isRoute(tile) && (!fills(tile) || tile.isExit())) {
                        afterWalls.add(() -> draw(standing(contour), tile, thing));
                    } else {
                        draw(contour, tile, thing);
                    }
                }
            }
        }
        afterWalls.forEach(Runnable::run);
        plot.contents().things().stream()
                .filter(thing -> thing.meaning().isRegion)
                .forEach(this::spread);
        pickupsInWalls.forEach((cell, thing) -> {
            if (isPassage(cell)) {
                throw wayThrough(thing, cell, "taken");
            }
        });
        return routes;
    }

    private void draw(Layer.Patch patch, LayerContents contents) {
        Map<Integer, Tile> tiles = new HashMap<>();
        Layer layer = contents.layer();
        boolean isOnTheGrid = layer.cell().equals(plot.cell());
        IntFunction<@Nullable Location> locator = patch.cells().locator();
        patch.cells().forEach((index, id) -> {
            Thing thing = contents.tile(id);
            Tile tile = tiles.computeIfAbsent(id, key -> tileOf(thing));
            if (tile.equals(notation.ground())) {
                return;
            }
            // Walls and rough ground may be millions, and no answer points at them.
            Location written = tile.isWall() || tile.look().shape() == Shape.ROUGH ? null : locator.apply(index);
            Location location =
                    written == null ? thing.location() : plot.contents().level().locate(written);
            if (isOnTheGrid && tile.look().shape() != Shape.GUARD) {
                Point corner = plot.inCells(patch.corner().plus(thing.stamp().offset()));
                Cell cell = new Cell(
                        (int) Math.round(corner.y()) + index / patch.width(),
                        (int) Math.round(corner.x()) + index % patch.width());
                put(cell, tile, thing, location);
            } else {
                draw(plot.inCells(layer.square(patch, index, thing.stamp())), tile, thing);
            }
        });
    }

    private void draw(Contour contour, Tile tile, Thing thing) {
        if (lexicon.isRoute(tile)) {
            String stops = stops(contour, thing).stream()
                    .map(stop -> plot.inWorld(stop).toString())
                    .collect(joining(" "));
            routes.add(new Setting(tile.name(), stops, thing.location()));
            return;
        }
        Consumer<Cell> put = cell -> put(cell, tile, thing, thing.location());
        if (fills(tile)) {
            contour.cover(plot.area().size(), put);
        } else if (!thing.meaning().isRegion
                || !flattener.tile(plot, contour.foot()).isWall()) {
            put.accept(contour.foot());
        }
    }

    /** A switch on a wall makes a niche, but never a way through. A button is then pressed from the cells beside it. */
    private void mount(Contour contour, Tile tile, Thing thing) {
        Cell foot = contour.foot();
        List<Cell> sides = Direction.ALL.stream()
                .map(way -> new Cell(foot.row() + way.rowStep(), foot.column() + way.columnStep()))
                .filter(side ->
                        plot.contains(side) && !flattener.tile(plot, side).isWall())
                .toList();
        if (!flattener.tile(plot, foot).isWall() || sides.size() < 2) {
            put(foot, tile, thing, thing.location());
            return;
        }
        List<Cell> free = sides.stream()
                .filter(side -> flattener.tile(plot, side).equals(notation.ground()))
                .toList();
        if (!thing.meaning().isButton || free.isEmpty()) {
            throw wayThrough(thing, foot, "worked");
        }
        free.forEach(side -> put(side, tile, thing, thing.location()));
    }

    /** Whether the cell joins open sides that do not meet round its corners. */
    private boolean isPassage(Cell cell) {
        int stretches = 0;
        for (Direction way : Direction.ALL) {
            int down = way.rowStep();
            int right = way.columnStep();
            boolean meetsNextSide = isOpen(cell, down + right, right - down) && isOpen(cell, right, -down);
            stretches += isOpen(cell, down, right) && !meetsNextSide ? 1 : 0;
        }
        return stretches > 1;
    }

    private boolean isOpen(Cell from, int down, int right) {
        Cell cell = new Cell(from.row() + down, from.column() + right);
        return plot.contains(cell) && !flattener.tile(plot, cell).isWall();
    }

    private LevelException wayThrough(Thing thing, Cell cell, String used) {
        return new LevelException(
                "the " + thing.noun() + " at " + plot.place(cell)
                        + " would make a way through its wall; move it to the cell that it is " + used + " from",
                thing.location());
    }

    private void spread(Thing region) {
        Tile tile = tileOf(region);
        plot.inCells(Objects.requireNonNull(region.object()).contour())
                .cover(plot.area().size(), cell -> {
                    if (plot.contains(cell) && flattener.tile(plot, cell).equals(notation.ground())) {
                        put(cell, tile, region, region.location());
                    }
                });
    }

    private void put(Cell cell, Tile tile, Thing thing, Location location) {
        if (PICKUPS.contains(tile.look().shape()) && flattener.tile(plot, cell).isWall()) {
            pickupsInWalls.put(cell, thing);
        }
        Tile beneath = thing.meaning().beneath;
        if (beneath != null) {
            flattener.put(plot, cell, beneath, location);
        }
        flattener.put(plot, cell, tile, location);
    }

    /** A point that is put on the ground's top edge stands on the ground, and is not in it. */
    private Contour standing(Contour point) {
        Cell below = point.foot();
        Cell above = new Cell(below.row() - 1, below.column());
        boolean isOnGround = plot.contains(above)
                && !isFirm(flattener.tile(plot, above))
                && (!plot.contains(below) || isFirm(flattener.tile(plot, below)));
        return isOnGround ? point.map(new Point(0, -0.5)::plus) : point;
    }

    private static boolean isFirm(Tile tile) {
        return tile.isWall() || tile.look().shape() == Shape.PLATFORM;
    }

    /** A shape gives its corners. An entity or a picture starts where it stands, and goes on to its points. */
    private List<Cell> stops(Contour contour, Thing thing) {
        List<Label> labels = thing.stamp().labels();
        if (labels.stream().noneMatch(label -> label.kind() == Label.Kind.ENTITY || label.kind() == Label.Kind.TILE)
                && thing.object() != null
                && !contour.min().equals(contour.max())) {
            return contour.stops();
        }
        List<Cell> stops = new ArrayList<>(List.of(contour.foot()));
        for (Label label : labels) {
            if (label.form() == Label.Form.POINT && !thing.meaning().waived.contains(label)) {
                stops.add(Contour.cellAt(plot.inCells(label.point())));
            }
        }
        return stops;
    }

    /** An arrow becomes the one that points the way that it does on screen. */
    private Tile tileOf(Thing thing) {
        Tile tile = thing.meaning().tile;
        Direction facing = tile == null ? null : tile.look().facing();
        if (tile == null || facing == null || !thing.meaning().clauses.isEmpty()) {
            return tile == null ? notation.ground() : tile;
        }
        Direction turned = thing.stamp().turn().apply(facing);
        return notation.tiles().stream()
                .filter(other ->
                        turned != facing && other.look().equals(tile.look().facing(turned)))
                .findFirst()
                .orElse(tile);
    }
}
