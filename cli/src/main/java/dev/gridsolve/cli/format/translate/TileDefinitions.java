package dev.gridsolve.cli.format.translate;

import static dev.gridsolve.text.Words.quote;
import static java.util.Objects.requireNonNullElse;

import dev.gridsolve.cli.format.map.Point;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Notation;
import dev.gridsolve.level.Options;
import dev.gridsolve.level.Setting;
import dev.gridsolve.level.Tile;
import dev.gridsolve.mechanics.Behaviour;
import dev.gridsolve.mechanics.Clause;
import dev.gridsolve.mechanics.ClauseParser;
import dev.gridsolve.mechanics.Mechanics;
import dev.gridsolve.paint.Shape;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Tells what things do, as clauses, and writes a {@code tile} line for each sort that has clauses of its own. */
final class TileDefinitions {
    /** A tile of the level's own, and the objects of several cells that have it. */
    private record Definition(Tile tile, List<Rectangle2D> wide) {}

    private final Notation notation;
    private final Mechanics mechanics;

    /** What the options make every door cost; empty if they say nothing. */
    private final String doorCost;

    private final Map<String, List<Definition>> byText = new HashMap<>();
    private final Map<Tile, Behaviour> prizes = new HashMap<>();
    private final Set<String> names = new HashSet<>();
    private final List<Setting> settings = new ArrayList<>();

    TileDefinitions(Notation notation, Options options) {
        this.notation = notation;
        this.mechanics = Mechanics.of(options);
        this.doorCost =
                options.find(Mechanics.DOOR_COST).map(cost -> "cost " + cost).orElse("");
    }

    /**
     * What its tile does, and then what its properties and references add.
     *
     * @throws LevelException if a clause is malformed, or the tile can take none
     */
    Behaviour behaviourOf(Thing thing) {
        Tile tile = requireNonNullElse(thing.tile, notation.ground());
        String clauses = String.join(" ", thing.clauses);
        Optional<Behaviour> own = isPrize(thing) ? Optional.of(Behaviour.NONE) : mechanics.behaviour(tile);
        // Any other tile, such as stairs, is more than its clauses.
        boolean isBare = Role.of(tile).isPresent() || tile.equals(notation.ground()) || tile.isStart() || tile.isExit();
        if (own.isEmpty() && !isBare && !clauses.isEmpty()) {
            throw thing.error("a " + tile.name() + " cannot also have " + quote(clauses)
                    + "; give it a class of its own, or waive the property");
        }
        try {
            String usual = isBuiltIn(thing, Shape.DOOR, Shape.LOCK) && !clauses.contains("cost ") ? doorCost : "";
            return own.orElse(Behaviour.NONE).and(ClauseParser.behaviour(clauses + " " + usual));
        } catch (IllegalArgumentException e) {
            throw thing.error(
                    "the " + thing.noun() + " cannot have " + quote(clauses) + "; it takes " + e.getMessage());
        }
    }

    /** Whether it is to be collected, which only a tile of that very name is. */
    private boolean isPrize(Thing thing) {
        return isBuiltIn(thing, Shape.TREASURE, Shape.COIN);
    }

    private boolean isBuiltIn(Thing thing, Shape... any) {
        return thing.tile != null && thing.looksLike(any) && !mechanics.tiles().containsKey(thing.tile.name());
    }

    /** Gives the things their tiles, and returns the lines. */
    List<Setting> define(List<Thing> things) {
        for (Thing thing : things) {
            if (thing.tile != null && isPrize(thing)) {
                definePrize(thing.tile, placed(thing), thing);
            } else if (thing.tile != null) {
                define(thing.tile, placed(thing), thing);
            }
        }
        return settings;
    }

    private void define(Tile tile, Behaviour behaviour, Thing thing) {
        boolean isOwn = !thing.clauses.isEmpty() || thing.acts();
        thing.isRegion = thing.object != null && (isOwn || tile.glyphs().isEmpty()) && isRegion(thing, behaviour);
        thing.isButton = behaviour.clauses().stream().allMatch(Clause.Sets.class::isInstance);
        boolean isBarrier = Stream.of(Clause.Spends.class, Clause.Once.class, Clause.Needs.class)
                .anyMatch(behaviour::has);
        boolean isWide = thing.object != null
                && (isBarrier || thing.isRegion)
                && behaviour.remembers()
                && !behaviour.has(Clause.Joined.class)
                && coversSeveral(thing);
        if (isOwn || isWide) {
            Tile own = tileFor(thing, isWide ? behaviour.and(Behaviour.of(new Clause.Joined())) : behaviour, isWide);
            thing.beneath = tile.isStart() || tile.isExit() ? own : null;
            thing.tile = thing.beneath == null ? own : tile;
        }
    }

    /** A prize must keep its name to stay one, so its clauses are those of all its kind. */
    private void definePrize(Tile tile, Behaviour behaviour, Thing thing) {
        Behaviour usual = prizes.putIfAbsent(tile, behaviour);
        if (usual == null && !behaviour.clauses().isEmpty()) {
            Behaviour all = mechanics.behaviour(tile).orElse(Behaviour.NONE).and(behaviour);
            settings.add(new Setting(Mechanics.TILE, tile.name() + " " + all, thing.location));
        } else if (usual != null && !usual.equals(behaviour)) {
            throw thing.error(
                    "one " + tile.name() + " has "
                            + quote((behaviour.clauses().isEmpty() ? usual : behaviour).toString())
                            + " and another has not, but all must be alike; give the odd one a class of its own, or waive the property");
        }
    }

    /** The behaviour with its places in the world's cells, and its arrows turned as the thing is. */
    private Behaviour placed(Thing thing) {
        List<Clause> clauses = new ArrayList<>();
        for (Clause clause : behaviourOf(thing).clauses()) {
            boolean isOwn = thing.clauses.stream().anyMatch(text -> text.contains(clause.keyword()));
            if (clause instanceof Clause.Leads leads && leads.target() != null && isOwn) {
                clauses.add(leads.target().floor() == 0 ? new Clause.Leads(thing.plot.inWorld(leads.target())) : leads);
            } else if (clause instanceof Clause.Carries carries) {
                clauses.add(new Clause.Carries(thing.stamp.turn().apply(carries.way())));
            } else {
                clauses.add(clause);
            }
        }
        if (thing.destination != null) {
            clauses.removeIf(Clause.Leads.class::isInstance);
            clauses.add(new Clause.Leads(thing.destination.get()));
        }
        return new Behaviour(clauses);
    }

    /** Whether it is an area that acts wherever it is entered, and no mere picture. Crossing a lever must pull it once. */
    private static boolean isRegion(Thing thing, Behaviour behaviour) {
        Point size = thing.contour().max().minus(thing.contour().min());
        boolean hasTwoCells = behaviour.all(Clause.Leads.class).stream().anyMatch(leads -> leads.target() == null);
        return Math.max(size.x(), size.y()) >= 2
                && !thing.looksLike(Shape.KEY)
                && !behaviour.has(Clause.Toggles.class)
                && !hasTwoCells
                && (behaviour.remembers() || behaviour.switches() || behaviour.has(Clause.Leads.class));
    }

    private static boolean coversSeveral(Thing thing) {
        Set<Cell> cells = new HashSet<>();
        thing.contour().cover(thing.plot.area.size(), cell -> {
            if (cells.size() < 2) {
                cells.add(cell);
            }
        });
        return cells.size() > 1;
    }

    /** A box in the world that meets those of all the objects which this one may touch. */
    private static Rectangle2D surroundings(Thing thing) {
        Point corner = new Point(thing.plot.area.left(), thing.plot.area.top());
        Point min = thing.contour().min().plus(corner);
        Point max = thing.contour().max().plus(corner);
        return new Rectangle2D.Double(min.x() - 1, min.y() - 1, max.x() - min.x() + 2, max.y() - min.y() + 2);
    }

    /** Things that do the same share a tile, but for two wide ones side by side, which would then be one. */
    private Tile tileFor(Thing thing, Behaviour behaviour, boolean isWide) {
        String noun = nounOf(thing);
        // An empty box meets none.
        Rectangle2D box = isWide ? surroundings(thing) : new Rectangle2D.Double();
        List<Definition> alike = byText.computeIfAbsent(noun + " " + behaviour, text -> new ArrayList<>());
        for (Definition other : alike) {
            if (!isWide || other.wide().stream().noneMatch(box::intersects)) {
                other.wide().add(box);
                return other.tile();
            }
        }
        String name = noun;
        for (int number = 2; isTaken(name); number++) {
            name = noun + "-" + number;
        }
        names.add(name);
        Setting setting = new Setting(Mechanics.TILE, name + " " + behaviour, thing.location);
        settings.add(setting);
        Tile tile = notation.defining(List.of(setting)).tile(name).orElseThrow();
        alike.add(new Definition(tile, new ArrayList<>(List.of(box))));
        return tile;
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
        String sort = thing.sort;
        boolean saysItsSort = sort.isEmpty() || ("-" + noun + "-").contains("-" + sort + "-");
        String both = sort.startsWith(noun + "-") ? sort : sort + "-" + noun;
        return (saysItsSort ? noun : both).replaceFirst("^start(-|$)", "starting$1");
    }
}
