package dev.gridsolve.cli.format.translate;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.gridsolve.cli.format.map.Contour;
import dev.gridsolve.cli.format.map.Label;
import dev.gridsolve.cli.format.map.Layer;
import dev.gridsolve.cli.format.map.Point;
import dev.gridsolve.cli.format.map.Stamp;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Location;
import dev.gridsolve.level.Setting;
import dev.gridsolve.level.Tile;
import dev.gridsolve.paint.Look;
import dev.gridsolve.paint.Shape;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the cells that the things of one level take. */
final class Rasteriser {
    private static final Set<Shape> OBSTACLES =
            EnumSet.of(Shape.DOOR, Shape.LOCK, Shape.GATE, Shape.PIT, Shape.FIRE, Shape.CRUMBLING);

    private static final Set<Shape> PICKUPS =
            EnumSet.of(Shape.TREASURE, Shape.COIN, Shape.GEM, Shape.KEY, Shape.SMALL_KEY);

    private final Plot plot;
    private final Lexicon lexicon;
    private final Flattener flattener;
    private final List<Setting> routes = new ArrayList<>();
    private final Map<Cell, Thing> pickupsInWalls = new LinkedHashMap<>();

    Rasteriser(Plot plot, Lexicon lexicon, Flattener flattener) {
        this.plot = plot;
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
        for (LayerContents contents : plot.layers) {
            contents.things.forEach(this::turn);
            if (contents.hasMoreThan(lexicon.ground())) {
                contents.layer.patches().forEach(patch -> draw(patch, contents));
            }
            for (Thing thing : contents.things) {
                Tile tile = tileOf(thing);
                if (thing.object != null && !tile.equals(lexicon.ground())) {
                    Contour contour = thing.contour();
                    if (thing.looksLike(Shape.LEVER)) {
                        afterWalls.add(() -> mount(standing(contour).foot(), thing));
                    } else if (contour.isBetweenRows() && !lexicon.isRoute(tile) && (!fills(tile) || tile.isExit())) {
                        afterWalls.add(() -> draw(standing(contour), thing));
                    } else {
                        draw(contour, thing);
                    }
                }
            }
        }
        afterWalls.forEach(Runnable::run);
        plot.things().stream().filter(thing -> thing.isRegion).forEach(this::spread);
        pickupsInWalls.forEach((cell, thing) -> {
            if (isPassage(cell)) {
                throw wayThrough(thing, cell, "taken");
            }
        });
        return routes;
    }

    private void draw(Layer.Patch patch, LayerContents contents) {
        boolean isOnTheGrid = contents.layer.cell().equals(plot.cell);
        IntFunction<@Nullable Location> locator = patch.cells().locator();
        patch.cells().forEach((index, id) -> {
            Thing thing = contents.tile(id);
            Tile tile = tileOf(thing);
            if (tile.equals(lexicon.ground())) {
                return;
            }
            if (!isOnTheGrid || tile.look().shape() == Shape.GUARD) {
                draw(plot.inCells(contents.layer.square(patch, index, thing.stamp)), thing);
                return;
            }
            // Walls and rough ground may be millions, and no answer points at them.
            Location written = tile.isWall() || tile.look().shape() == Shape.ROUGH ? null : locator.apply(index);
            Cell corner = plot.nearest(patch.corner().plus(thing.stamp.offset()));
            Cell cell = new Cell(corner.row() + index / patch.width(), corner.column() + index % patch.width());
            put(cell, thing, written == null ? thing.location : plot.level.locate(written));
        });
    }

    private void draw(Contour contour, Thing thing) {
        Tile tile = tileOf(thing);
        if (lexicon.isRoute(tile)) {
            String stops = stops(contour, thing).map(Cell::toString).collect(joining(" "));
            routes.add(new Setting(tile.name(), stops, thing.location));
        } else if (fills(tile)) {
            contour.cover(plot.area.size(), cell -> put(cell, thing, thing.location));
        } else if (!thing.isRegion || !at(contour.foot()).isWall()) {
            put(contour.foot(), thing, thing.location);
        }
    }

    /** A switch on a wall makes a niche, but never a way through. A button is then pressed from the cells beside it. */
    private void mount(Cell foot, Thing thing) {
        List<Cell> sides =
                Direction.ALL.stream().map(foot::step).filter(this::isOpen).toList();
        if (!at(foot).isWall() || sides.size() < 2) {
            put(foot, thing, thing.location);
            return;
        }
        List<Cell> free = sides.stream().filter(this::isBare).toList();
        if (!thing.isButton || free.isEmpty()) {
            throw wayThrough(thing, foot, "worked");
        }
        free.forEach(side -> put(side, thing, thing.location));
    }

    /** Whether the cell joins open sides that do not meet round its corners. */
    private boolean isPassage(Cell cell) {
        int stretches = 0;
        for (Direction way : Direction.ALL) {
            Direction next = new Stamp.Turn(false, false, false, 1).apply(way);
            boolean meetsNextSide = isOpen(cell.step(way).step(next)) && isOpen(cell.step(next));
            stretches += isOpen(cell.step(way)) && !meetsNextSide ? 1 : 0;
        }
        return stretches > 1;
    }

    private LevelException wayThrough(Thing thing, Cell cell, String used) {
        return thing.error("the " + thing.noun() + " at " + plot.place(cell)
                + " would make a way through its wall; move it to the cell that it is " + used + " from");
    }

    private void spread(Thing region) {
        region.contour().cover(plot.area.size(), cell -> {
            if (isBare(cell)) {
                put(cell, region, region.location);
            }
        });
    }

    private void put(Cell cell, Thing thing, Location location) {
        if (PICKUPS.contains(tileOf(thing).look().shape()) && at(cell).isWall()) {
            pickupsInWalls.put(cell, thing);
        }
        if (thing.beneath != null) {
            flattener.put(plot, cell, thing.beneath, location);
        }
        flattener.put(plot, cell, tileOf(thing), location);
    }

    /** A point that is put on the ground's top edge stands on the ground, and is not in it. */
    private Contour standing(Contour point) {
        Cell below = point.foot();
        Cell above = below.step(Direction.UP);
        boolean isOnGround = plot.contains(above) && !isFirm(above) && (!plot.contains(below) || isFirm(below));
        return point.isBetweenRows() && isOnGround ? point.map(new Point(0, -0.5)::plus) : point;
    }

    /** A shape gives its corners. An entity or a picture starts where it stands, and goes on to its points. */
    private Stream<Cell> stops(Contour contour, Thing thing) {
        boolean isShape = thing.label(Label.Kind.ENTITY).isEmpty()
                && thing.label(Label.Kind.TILE).isEmpty();
        if (isShape && thing.object != null && !contour.min().equals(contour.max())) {
            return contour.stops().stream().map(plot::inWorld);
        }
        Stream<Label> points = thing.labels.stream().filter(label -> label.isPoint() && !thing.waived.contains(label));
        return Stream.concat(Stream.of(plot.inWorld(contour.foot())), points.map(plot::inWorld));
    }

    /** An arrow becomes the one that points the way that it does on screen. */
    private void turn(Thing thing) {
        Look look = tileOf(thing).look();
        if (look.facing() != null && thing.clauses.isEmpty()) {
            Look turned = look.facing(thing.stamp.turn().apply(look.facing()));
            lexicon.notation().tiles().stream()
                    .filter(other -> !turned.equals(look) && other.look().equals(turned))
                    .findFirst()
                    .ifPresent(other -> thing.tile = other);
        }
    }

    private Tile tileOf(Thing thing) {
        return requireNonNullElse(thing.tile, lexicon.ground());
    }

    private Tile at(Cell cell) {
        return flattener.tile(plot, cell);
    }

    private boolean isOpen(Cell cell) {
        return plot.contains(cell) && !at(cell).isWall();
    }

    private boolean isBare(Cell cell) {
        return plot.contains(cell) && at(cell).equals(lexicon.ground());
    }

    private boolean isFirm(Cell cell) {
        return at(cell).isWall() || at(cell).look().shape() == Shape.PLATFORM;
    }
}
