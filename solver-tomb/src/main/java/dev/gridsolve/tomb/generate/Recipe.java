package dev.gridsolve.tomb.generate;

import dev.gridsolve.grid.Size;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Option;
import dev.gridsolve.level.Options;
import dev.gridsolve.text.Words;
import dev.gridsolve.tomb.generate.Barrier.Kind;
import dev.gridsolve.tomb.model.Code;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The generator's options, with their defaults filled in and checked against the room that there is. */
final class Recipe {
    private static final int USUAL_KEYS = 3;
    private static final int ROOMS_FOR_A_USUAL_KEY = 6;
    private static final int MAX_FLOORS = 256;
    private static final int MAX_GUARDS = 1000;
    private static final long MAX_TEXT_BYTES = 60_000_000;

    private static final Option<Size> SIZE =
            Option.size("size", "of each floor, in cells").orElse(new Size(21, 21));
    private static final Option<Carving> MAZE = Option.choice(
                    "maze", "prim has short dead ends, kruskal a longer way through", Carving.class)
            .orElse(Carving.KRUSKAL);
    private static final Option<Integer> LOOPS =
            Option.integer("loops", "walls to open; one for each trap if not given", 0, Integer.MAX_VALUE);
    private static final Option<Integer> KEYS = Option.integer(
            "keys", "lettered keys, each with a door; 3 if not given, or fewer in a tiny maze", 0, Code.LETTERS);
    private static final Option<Integer> SMALL_KEYS =
            Option.count("small-keys", "small keys, each with a lock", Blueprint.MAX_TARGETS);
    private static final Option<Integer> TRAPS =
            Option.count("traps", "traps, first of all on short cuts", Integer.MAX_VALUE);
    private static final Option<Integer> TREASURES =
            Option.count("treasures", "treasures to collect before the exit", Blueprint.MAX_TARGETS);
    private static final Option<Integer> FLOORS =
            Option.integer("floors", "floors, joined by stairs", 1, MAX_FLOORS).orElse(1);
    private static final Option<Integer> GUARDS =
            Option.count("guards", "guards, first of all on the way to the exit", MAX_GUARDS);

    private static final Option<Integer> COLOURED_KEYS = Option.count(
            "coloured-keys", "keys in up to four colours, each spent on a door of its colour", Blueprint.MAX_TARGETS);
    private static final Option<Integer> SWITCHES =
            Option.count("switches", "levers, each with its gate", Code.LETTERS);
    private static final Option<Integer> TELEPORTERS =
            Option.count("teleporters", "pairs of pads, each the only way to a part of the maze", Code.LETTERS);

    static final List<Option<?>> OPTIONS = List.of(
            SIZE,
            MAZE,
            LOOPS,
            KEYS,
            SMALL_KEYS,
            TRAPS,
            TREASURES,
            FLOORS,
            GUARDS,
            COLOURED_KEYS,
            SWITCHES,
            TELEPORTERS);

    final Size size;
    final Carving carving;
    final int floors;
    final int loops;
    final int traps;
    final int treasures;
    final int guards;

    /** How many there are of each kind. */
    private final Map<Kind, Integer> barriers = new EnumMap<>(Kind.class);

    /** Throws {@link LevelException} if no level has room for the options. */
    Recipe(Options options) {
        size = options.get(SIZE);
        carving = options.get(MAZE);
        floors = options.get(FLOORS);
        int columns = new Axis(size.width()).rooms();
        int rows = new Axis(size.height()).rooms();
        if (columns * rows < 2) {
            throw new LevelException("size " + size + " has no room for both a start and an exit; the least is 3x1");
        }
        if ((size.width() + 1L) * (size.height() + 1) * floors > MAX_TEXT_BYTES) {
            throw new LevelException(describe() + " would be too large a level to read; the limit is 64 MB");
        }
        // Each floor gives two rooms to the start, the stairs or the exit.
        int freeRooms = (columns * rows - 2) * floors;
        int innerWalls = (columns - 1) * (rows - 1) * floors;
        int passages = (columns * rows - 1) * floors;
        guards = options.get(GUARDS);
        treasures = options.get(TREASURES);
        traps = options.get(TRAPS);
        int smallKeys = options.get(SMALL_KEYS);
        int colouredKeys = options.get(COLOURED_KEYS);
        int switches = options.get(SWITCHES);
        int teleporters = options.get(TELEPORTERS);
        int mechanismRooms = colouredKeys + switches + 2 * teleporters;
        int freeLetters = Code.LETTERS - Barrier.colours(colouredKeys) - switches - teleporters;
        int usualKeys = Math.max(
                0, Math.min(freeLetters, (freeRooms - smallKeys - treasures - mechanismRooms) / ROOMS_FOR_A_USUAL_KEY));
        int keys = options.find(KEYS).orElse(Math.min(USUAL_KEYS, usualKeys));
        loops = options.find(LOOPS).orElse(Math.min(traps, innerWalls / 2));
        barriers.put(Kind.DOOR, keys);
        barriers.put(Kind.LOCK, smallKeys);
        barriers.put(Kind.COLOURED_LOCK, colouredKeys);
        barriers.put(Kind.SWITCH, switches);
        barriers.put(Kind.TELEPORTER, teleporters);
        if (keys > freeLetters) {
            throw new LevelException(
                    "keys, switches, teleporters and the colours of keys take a letter each, and there are only "
                            + Code.LETTERS);
        }
        requireRoom(
                gates() + teleporters + treasures,
                freeRooms,
                mechanismRooms == 0
                        ? "keys, small keys and treasures in all"
                        : "keys, levers, pads and treasures in all");
        requireRoom(loops, innerWalls, "loops");
        requireRoom(traps, freeRooms + passages + loops - 2 * gates() - teleporters - treasures, "traps");
    }

    /** The number of {@link Barrier barriers}. */
    int gates() {
        return barriers.values().stream().mapToInt(count -> count).sum();
    }

    int count(Kind kind) {
        return barriers.getOrDefault(kind, 0);
    }

    /** "a tomb of size 21x21 and 3 floors". */
    String describe() {
        return "a tomb of size " + size + (floors == 1 ? "" : " and " + Words.count(floors, "floor"));
    }

    /** What takes up the room: "keys or guards". */
    String crowd() {
        return Stream.of(
                        count(Kind.DOOR) > 0 ? "keys" : "",
                        count(Kind.LOCK) > 0 ? "small keys" : "",
                        guards > 0 ? "guards" : "",
                        count(Kind.COLOURED_LOCK) > 0 ? "coloured keys" : "",
                        count(Kind.SWITCH) > 0 ? "switches" : "",
                        count(Kind.TELEPORTER) > 0 ? "teleporters" : "")
                .filter(things -> !things.isEmpty())
                .collect(Collectors.joining(" or "));
    }

    private void requireRoom(int wanted, int room, String things) {
        if (wanted > room) {
            throw new LevelException(describe() + " has room for " + room + " " + things + ", not " + wanted);
        }
    }
}
