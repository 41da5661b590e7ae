package dev.gridsolve.tomb.model;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.level.Notation;
import dev.gridsolve.level.Option;
import dev.gridsolve.level.Tile;
import dev.gridsolve.paint.Look;
import dev.gridsolve.paint.Shape;
import dev.gridsolve.text.Values;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The tiles and options that tombs are written in. */
public final class TombNotation {
    public static final int MAX_COST = 1_000_000;

    public static final Option<Collect> COLLECT = Option.choice(
            "collect",
            "what to pick up or visit: treasures if any, else none if there is an exit, else keys",
            Collect.class);
    public static final Option<Finish> FINISH = Option.choice(
            "finish",
            "where to end: an exit if any, else the start if there are treasures, else anywhere",
            Finish.class);
    public static final Option<Integer> DOOR_COST = Option.integer(
                    "door-cost", "the cost of each entry to a door or lock", 1, Integer.MAX_VALUE)
            .orElse(1);
    public static final Option<Boolean> IGNORE_DOORS =
            Option.flag("ignore-doors", "doors and locks need no key", false);
    public static final Option<List<Cell>> PATROL = Option.of(
                    "patrol", "R,C R,C...", "the stops of a guard", TombNotation::stops)
            .repeated();

    private static final String COST_PREFIX = "cost-";
    private static final int TRAP_COST = 5;
    private static final int GAS_COST = 10;

    private static final Tile FLOOR = Tile.of("floor", ". ", Shape.FLOOR);
    private static final Tile EXIT = Tile.of("exit", "*", Shape.EXIT);
    private static final Tile TRAP = Tile.of("trap", "^", Shape.TRAP);
    private static final Tile GAS = Tile.of("gas", "~", Shape.GAS);
    /** The start of a map with no {@code @}. It is written back as that, and known by its second glyph. */
    static final Tile LETTER_START = Tile.of("start", "@S", Shape.PLAYER).on(FLOOR);

    /** The tiles that have a fixed {@link Code}, by that code. */
    private static final List<Tile> CODED = codedTiles();

    private static final Map<String, Integer> CODES = codesByName();

    public static final Notation NOTATION = Notation.builder(FLOOR)
            .tiles(CODED.get(Code.WALL), Tile.of("start", "@", Shape.PLAYER).on(FLOOR), EXIT)
            .tiles(CODED.subList(Code.TREASURE, Code.ROUGH))
            .tiles(roughTiles())
            .family(TombNotation::costTile)
            .dialect(TombNotation::letterMeanings)
            .options(COLLECT, FINISH, DOOR_COST, IGNORE_DOORS, PATROL)
            .floors()
            .build();

    private TombNotation() {}

    /** How the tile with a code below {@link Code#ROUGH} is drawn. */
    public static Look look(int code) {
        return CODED.get(code).look();
    }

    /** A tile's code; {@link Code#ROUGH} for all that have a cost of their own. */
    static int code(Tile tile) {
        return CODES.getOrDefault(tile.name(), Code.ROUGH);
    }

    static int roughCost(Tile tile) {
        if (tile.name().startsWith(COST_PREFIX)) {
            return Integer.parseInt(tile.name().substring(COST_PREFIX.length()));
        }
        return tile.equals(TRAP) ? TRAP_COST : GAS_COST;
    }

    private static List<Tile> codedTiles() {
        List<Tile> tiles = new ArrayList<>(List.of(
                Tile.of("wall", "#", Shape.WALL),
                FLOOR,
                Tile.of("treasure", "$", Shape.TREASURE).on(FLOOR),
                Tile.of("small-key", "!", Shape.SMALL_KEY).on(FLOOR),
                Tile.of("lock", "+", Shape.LOCK).on(FLOOR),
                Tile.of("one-way-up", "↑", Look.of(Shape.ARROW).facing(Direction.UP)),
                Tile.of("one-way-down", "↓", Look.of(Shape.ARROW).facing(Direction.DOWN)),
                Tile.of("one-way-left", "←", Look.of(Shape.ARROW).facing(Direction.LEFT)),
                Tile.of("one-way-right", "→", Look.of(Shape.ARROW).facing(Direction.RIGHT)),
                Tile.of("stairs-down", ">", Shape.STAIRS_DOWN),
                Tile.of("stairs-up", "<", Shape.STAIRS_UP)));
        for (int letter = 0; letter < Code.LETTERS; letter++) {
            tiles.add(lettered("key-", 'a', letter, Shape.KEY).on(FLOOR));
        }
        for (int letter = 0; letter < Code.LETTERS; letter++) {
            tiles.add(lettered("door-", 'A', letter, Shape.DOOR));
        }
        return List.copyOf(tiles);
    }

    private static Tile lettered(String prefix, char firstGlyph, int letter, Shape shape) {
        String glyph = String.valueOf((char) (firstGlyph + letter));
        return Tile.of(
                prefix + (char) ('a' + letter),
                glyph,
                Look.of(shape).coloured(letter).labelled(glyph));
    }

    private static Map<String, Integer> codesByName() {
        Map<String, Integer> codes =
                new HashMap<>(Map.of("start", Code.FLOOR, "exit", Code.FLOOR, "cost-1", Code.FLOOR));
        for (int code = 0; code < CODED.size(); code++) {
            codes.put(CODED.get(code).name(), code);
        }
        return codes;
    }

    private static List<Tile> roughTiles() {
        List<Tile> tiles = new ArrayList<>(List.of(TRAP, GAS));
        for (int cost = 1; cost <= 9; cost++) {
            tiles.add(costTile(cost, String.valueOf(cost)));
        }
        return tiles;
    }

    private static Optional<Tile> costTile(String name) {
        if (!name.matches("cost-[1-9][0-9]{0,6}")) {
            return Optional.empty();
        }
        int cost = Integer.parseInt(name.substring(COST_PREFIX.length()));
        return cost <= MAX_COST ? Optional.of(costTile(cost, "")) : Optional.empty();
    }

    private static Tile costTile(int cost, String glyphs) {
        return Tile.of(COST_PREFIX + cost, glyphs, Look.of(Shape.ROUGH).labelled(String.valueOf(cost)));
    }

    /** S, X and E are doors unless the map has no other way to say where to start or finish. */
    private static Map<Character, Tile> letterMeanings(String drawn, Set<Tile> named) {
        Map<Character, Tile> meanings = new HashMap<>();
        if (drawn.contains("S") && !drawn.contains("@") && !named.contains(LETTER_START)) {
            meanings.put('S', LETTER_START);
        }
        if (!drawn.contains("*") && !named.contains(EXIT)) {
            if (isKeylessDoor('X', drawn, named)) {
                meanings.put('X', EXIT);
            } else if (isKeylessDoor('E', drawn, named)) {
                meanings.put('E', EXIT);
            }
        }
        return meanings;
    }

    private static boolean isKeylessDoor(char door, String drawn, Set<Tile> named) {
        Tile key = CODED.get(Code.KEY + door - 'A');
        return drawn.indexOf(door) >= 0 && !drawn.contains(key.glyphs()) && !named.contains(key);
    }

    private static List<Cell> stops(String text) {
        List<Cell> stops = new ArrayList<>();
        try {
            for (String stop : text.strip().split("(?<![,\\s])\\s++(?!,)", -1)) {
                stops.add(Values.cell(stop));
            }
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("stops apart by spaces, each ROW,COLUMN or FLOOR,ROW,COLUMN", e);
        }
        return stops;
    }
}
