package dev.gridsolve.cli.format.translate;

import dev.gridsolve.cli.format.map.Contour;
import dev.gridsolve.cli.format.map.Label;
import dev.gridsolve.cli.format.map.Point;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Notation;
import dev.gridsolve.level.Setting;
import dev.gridsolve.level.Tile;
import dev.gridsolve.mechanics.Behaviour;
import dev.gridsolve.mechanics.Clause;
import dev.gridsolve.mechanics.ClauseParser;
import dev.gridsolve.mechanics.Mechanics;
import dev.gridsolve.paint.Shape;
import dev.gridsolve.text.Words;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes a {@code tile} line for each sort of thing that has clauses of its own, and gives the things those tiles. */
final class TileDefinitions {
    /** A tile of the level's own, and the objects of several cells that have it. */
    private record Definition(Tile tile, List<Rectangle2D> wide) {}

    private final Notation notation;
    private final ThingClauses behaviours;
    private final Map<Meaning, Plot> plots = new HashMap<>();
    private final Map<String, List<Definition>> byText = new HashMap<>();
    private final Map<Tile, Behaviour> prizes = new HashMap<>();
    private final Set<String> names = new HashSet<>();
    private final List<Setting> settings = new ArrayList<>();

    private TileDefinitions(Notation notation, ThingClauses behaviours) {
        this.notation = notation;
        this.behaviours = behaviours;
    }

    /** Returns the lines. */
    static List<Setting> define(List<Plot> plots, Notation notation, ThingClauses behaviours) {
        TileDefinitions definitions = new TileDefinitions(notation, behaviours);
        plots.forEach(plot -> plot.contents().things().forEach(thing -> definitions.plots.put(thing.meaning(), plot)));
        plots.forEach(plot -> plot.contents().things().forEach(thing -> definitions.define(thing, plot)));
        return definitions.settings;
    }

    private void define(Thing thing, Plot plot) {
        Meaning meaning = thing.meaning();
        Tile tile = meaning.tile;
        if (tile == null) {
            return;
        }
        Behaviour behaviour = placed(behaviours.of(thing), thing, plot);
        if (behaviours.isPrize(tile)) {
            definePrize(tile, behaviour, thing);
            return;
        }
        boolean isOwn = !meaning.clauses.isEmpty() || meaning.acts();
        Contour contour =
                thing.object() == null ? null : plot.inCells(thing.object().contour());
        meaning.isRegion = contour != null && isRegion(contour, behaviour, tile, isOwn);
        meaning.isButton = behaviour.clauses().stream().allMatch(Clause.Sets.class::isInstance);
        boolean isBarrier = behaviour.has(Clause.Spends.class)
                || behaviour.has(Clause.Once.class)
                || behaviour.has(Clause.Needs.class);
        Rectangle2D wide = null;
        if (contour != null
                && (isBarrier || meaning.isRegion)
                && behaviour.remembers()
                && !behaviour.has(Clause.Joined.class)
                && coversSeveral(contour, plot)) {
            behaviour = behaviour.and(Behaviour.of(new Clause.Joined()));
            wide = surroundings(contour, plot);
        }
        if (isOwn || wide != null) {
            meaning.beneath = tile.isStart() || tile.isExit() ? tileFor(thing, behaviour, wide) : null;
            meaning.tile = meaning.beneath == null ? tileFor(thing, behaviour, wide) : tile;
        }
    }

    /** A prize must keep its name to stay one, so its clauses are those of all its kind. */
    private void definePrize(Tile tile, Behaviour behaviour, Thing thing) {
        Behaviour usual = prizes.putIfAbsent(tile, behaviour);
        if (usual == null && !behaviour.clauses().isEmpty()) {
            settings.add(new Setting(
                    Mechanics.TILE, tile.name() + " " + behaviours.ofPrize(tile).and(behaviour), thing.location()));
        } else if (usual != null && !usual.equals(behaviour)) {
            throw new LevelException(
                    "one " + tile.name() + " has "
                            + Words.quote((behaviour.clauses().isEmpty() ? usual : behaviour).toString())
                            + " and another has not, but all must be alike; give the odd one a class of its own, or waive the property",
                    thing.location());
        }
    }

    /** The behaviour with its places in the world's cells, and its arrows turned as the thing is. */
    private Behaviour placed(Behaviour behaviour, Thing thing, Plot plot) {
        Meaning meaning = thing.meaning();
        List<Clause> clauses = new ArrayList<>();
        for (Clause clause : behaviour.clauses()) {
            boolean isOwn = meaning.clauses.stream().anyMatch(text -> text.contains(clause.keyword()));
            if (clause instanceof Clause.Leads leads && leads.target() != null && isOwn) {
                clauses.add(leads.target().floor() == 0 ? new Clause.Leads(plot.inWorld(leads.target())) : leads);
            } else if (clause instanceof Clause.Carries carries) {
                clauses.add(new Clause.Carries(thing.stamp().turn().apply(carries.way())));
            } else {
                clauses.add(clause);
            }
        }
        Thing destination = meaning.destination;
        if (destination != null && destination.object() != null) {
            Plot there = Objects.requireNonNull(plots.get(destination.meaning()));
            clauses.removeIf(Clause.Leads.class::isInstance);
            clauses.add(new Clause.Leads(
                    there.inWorld(there.inCells(destination.object().contour()).foot())));
        }
        Label point = meaning.destinationPoint;
        if (point != null) {
            clauses.add(new Clause.Leads(plot.inWorld(Contour.cellAt(plot.inCells(point.point())))));
        }
        return new Behaviour(clauses);
    }

    /** Whether it is an area that acts wherever it is entered, and no mere picture. Crossing a lever must pull it once. */
    private static boolean isRegion(Contour contour, Behaviour behaviour, Tile tile, boolean isOwn) {
        boolean isLarge =
                Math.max(contour.height(), contour.max().x() - contour.min().x()) >= 2;
        boolean hasTwoCells = behaviour.all(Clause.Leads.class).stream().anyMatch(leads -> leads.target() == null);
        return isLarge
                && (isOwn || tile.glyphs().isEmpty())
                && tile.look().shape() != Shape.KEY
                && !behaviour.has(Clause.Toggles.class)
                && !hasTwoCells
                && (behaviour.remembers() || behaviour.switches() || behaviour.has(Clause.Leads.class));
    }

    private static boolean coversSeveral(Contour contour, Plot plot) {
        Set<Cell> cells = new HashSet<>();
        contour.cover(plot.area().size(), cell -> {
            if (cells.size() < 2) {
                cells.add(cell);
            }
        });
        return cells.size() > 1;
    }

    /** A box in the world that meets those of all the objects which this one may touch. */
    private static Rectangle2D surroundings(Contour contour, Plot plot) {
        Point corner = new Point(plot.area().left(), plot.area().top());
        Point min = contour.min().plus(corner);
        Point max = contour.max().plus(corner);
        return new Rectangle2D.Double(min.x() - 1, min.y() - 1, max.x() - min.x() + 2, max.y() - min.y() + 2);
    }

    /** Things that do the same share a tile, but for two wide ones side by side, which would then be one. */
    private Tile tileFor(Thing thing, Behaviour behaviour, @Nullable Rectangle2D wide) {
        String noun = nounOf(thing);
        List<Definition> alike = byText.computeIfAbsent(noun + " " + behaviour, text -> new ArrayList<>());
        Definition definition = alike.stream()
                .filter(other -> wide == null || other.wide().stream().noneMatch(wide::intersects))
                .findFirst()
                .orElseGet(() -> add(noun, behaviour, thing, alike));
        if (wide != null) {
            definition.wide().add(wide);
        }
        return definition.tile();
    }

    private Definition add(String noun, Behaviour behaviour, Thing thing, List<Definition> alike) {
        String name = noun;
        for (int number = 2; isTaken(name); number++) {
            name = noun + "-" + number;
        }
        names.add(name);
        Setting setting = new Setting(Mechanics.TILE, name + " " + behaviour, thing.location());
        settings.add(setting);
        alike.add(new Definition(notation.defining(List.of(setting)).tile(name).orElseThrow(), new ArrayList<>()));
        return alike.get(alike.size() - 1);
    }

    private boolean isTaken(String name) {
        return names.contains(name)
                || notation.tileCalled(name).isPresent()
                || ClauseParser.KEYWORDS.contains(name)
                || name.equals("ignore");
    }

    /** In the map's own words. A name that begins with "start-" would make it a start. */
    private static String nounOf(Thing thing) {
        String noun = thing.noun();
        String sort = thing.meaning().sort;
        boolean saysItsSort = sort.isEmpty() || ("-" + noun + "-").contains("-" + sort + "-");
        String both = sort.startsWith(noun + "-") ? sort : sort + "-" + noun;
        return (saysItsSort ? noun : both).replaceFirst("^start(-|$)", "starting$1");
    }
}
