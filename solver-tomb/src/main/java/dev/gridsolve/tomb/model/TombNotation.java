package dev.gridsolve.tomb.model;

import static dev.gridsolve.mechanics.BuiltInTiles.COST_PREFIX;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.level.Notation;
import dev.gridsolve.level.Option;
import dev.gridsolve.level.Tile;
import dev.gridsolve.mechanics.Mechanics;
import dev.gridsolve.paint.Look;
import dev.gridsolve.paint.Shape;
import dev.gridsolve.text.Values;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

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

    public static final Option<Boolean> IGNORE_DOORS =
            Option.flag("ignore-doors", "doors and locks need no key", false);
    public static final Option<List<Cell>> PATROL = Option.of(
                    "patrol", "R,C R,C...", "the stops of a guard", TombNotation::stops)
            .repeated();

    public static final Tile WALL = Tile.of("wall", "#", Shape.WALL);
    private static final Tile FLOOR = Tile.of("floor", ". ", Shape.FLOOR);
    private static final Tile EXIT = Tile.of("exit", "*", Shape.EXIT);
    private static final Tile BLOCK = Tile.of("block", "", Shape.BLOCK).on(FLOOR);
    static final Tile TREASURE = Tile.of("treasure", "$", Shape.TREASURE).on(FLOOR);
    /** The start of a map with no {@code @}. It is written back as that, and known by its second glyph. */
    static final Tile LETTER_START = Tile.of("start", "@S", Shape.PLAYER).on(FLOOR);

    private static final List<Tile> KEYS = lettered("key-", 'a', Shape.KEY, FLOOR);

    public static final Notation NOTATION = Notation.builder(FLOOR)
            .tiles(WALL, Tile.of("start", "@", Shape.PLAYER).on(FLOOR), EXIT, TREASURE)
            .tiles(
                    Tile.of("small-key", "!", Shape.SMALL_KEY).on(FLOOR),
                    Tile.of("lock", "+", Shape.LOCK).on(FLOOR))
            .tiles(facing("one-way-", "↑↓←→", Shape.ARROW))
            .tiles(Tile.of("stairs-down", ">", Shape.STAIRS_DOWN), Tile.of("stairs-up", "<", Shape.STAIRS_UP))
            .tiles(KEYS)
            .tiles(lettered("door-", 'A', Shape.DOOR, null))
            .tiles(roughTiles())
            // Only a legend can draw the mechanisms.
            .tiles(Tile.of("ice", "", Shape.ICE), Tile.of("pit", "", Shape.PIT).on(FLOOR))
            .tiles(Tile.of("crumbling", "", Shape.CRUMBLING).on(FLOOR), BLOCK)
            .tiles(facing("conveyor-", "", Shape.CONVEYOR))
            .family(TombNotation::costTile)
            .dialect(TombNotation::letterMeanings)
            .options(
                    COLLECT,
                    FINISH,
                    Mechanics.DOOR_COST,
                    IGNORE_DOORS,
                    PATROL,
                    Mechanics.HAS,
                    Mechanics.WIN,
                    Notation.ANY_START)
            .definitions(Mechanics.tileOption(FLOOR, "springs"))
            .floors()
            .graphs()
            .build();

    private TombNotation() {}

    /** What a sentence calls a tile: "key a", "door A", "small key", or the name that the level gave it. */
    public static String noun(String name) {
        if (name.matches("door-[a-z]")) {
            return "door " + Character.toUpperCase(name.charAt(name.length() - 1));
        }
        return name.matches("key-[a-z]|small-key|stairs-(up|down)") ? name.replace('-', ' ') : name;
    }

    public static boolean isBlock(Tile tile) {
        return tile.equals(BLOCK);
    }

    public static boolean isTreasure(Tile tile) {
        return tile.equals(TREASURE);
    }

    /** The code of a tile that has no clauses: a wall, one-way tile, stairs or floor. */
    static int groundCode(Tile tile) {
        Direction facing = tile.look().facing();
        return switch (tile.look().shape()) {
            case WALL -> Code.WALL;
            case ARROW -> Code.ONE_WAY + Objects.requireNonNull(facing).ordinal();
            case STAIRS_DOWN -> Code.STAIRS_DOWN;
            case STAIRS_UP -> Code.STAIRS_UP;
            default -> Code.FLOOR;
        };
    }

    /** The letters of the keys among the tiles, in the alphabet's order. */
    static List<String> keyLetters(Collection<Tile> tiles) {
        List<String> letters = new ArrayList<>();
        for (Tile key : KEYS) {
            if (tiles.contains(key)) {
                letters.add(key.glyphs());
            }
        }
        return List.copyOf(letters);
    }

    private static List<Tile> lettered(String prefix, char firstGlyph, Shape shape, @Nullable Tile under) {
        List<Tile> tiles = new ArrayList<>();
        for (int letter = 0; letter < Code.LETTERS; letter++) {
            String glyph = String.valueOf((char) (firstGlyph + letter));
            tiles.add(new Tile(
                    prefix + (char) ('a' + letter),
                    glyph,
                    Look.of(shape).coloured(letter).labelled(glyph),
                    under));
        }
        return tiles;
    }

    /** A tile for each direction, drawn by one of the glyphs if there are any. */
    private static List<Tile> facing(String prefix, String glyphs, Shape shape) {
        List<Tile> tiles = new ArrayList<>();
        for (Direction way : Direction.ALL) {
            String glyph = glyphs.isEmpty() ? "" : String.valueOf(glyphs.charAt(way.ordinal()));
            tiles.add(Tile.of(prefix + Values.spell(way), glyph, Look.of(shape).facing(way)));
        }
        return tiles;
    }

    private static List<Tile> roughTiles() {
        List<Tile> tiles = new ArrayList<>(List.of(Tile.of("trap", "^", Shape.TRAP), Tile.of("gas", "~", Shape.GAS)));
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
        Tile key = KEYS.get(door - 'A');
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
