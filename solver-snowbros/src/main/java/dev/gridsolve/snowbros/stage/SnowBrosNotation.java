package dev.gridsolve.snowbros.stage;

import dev.gridsolve.grid.Wrap;
import dev.gridsolve.level.Notation;
import dev.gridsolve.level.Option;
import dev.gridsolve.level.Tile;
import dev.gridsolve.mechanics.Mechanics;
import dev.gridsolve.paint.Look;
import dev.gridsolve.paint.Shape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The tiles and options that levels are written in. */
public final class SnowBrosNotation {
    public static final int MAX_THREAT = 9;

    public static final Option<Integer> JUMP =
            Option.integer("jump", "rises in one jump", 0, Integer.MAX_VALUE).orElse(2);
    public static final Option<Integer> DRIFT = Option.integer(
                    "drift", "sideways steps in the air after each rise or fall", 0, Integer.MAX_VALUE)
            .orElse(1);
    static final Option<Integer> AIR_JUMPS =
            Option.count("air-jumps", "jumps that may start in the air between two footings", 99);
    static final Option<Integer> HEIGHT = Option.integer(
                    "height", "the cells that a player fills, from the feet up", 1, 99)
            .orElse(1);
    static final Option<Wrap> WRAP = Option.choice("wrap", "the edges that lead to the opposite ones", Wrap.class)
            .orElse(Wrap.NONE);
    static final Option<Boolean> DROP_THROUGH =
            Option.flag("drop-through", "players can step down through platforms", false);
    public static final Option<Boolean> CHAINS =
            Option.flag("chains", "a kicked thing rolls and sweeps away what it meets", true);
    static final Option<Collect> COLLECT =
            Option.choice("collect", "what must be cleared", Collect.class).orElse(Collect.ALL);

    private static final Tile EMPTY = Tile.of("empty", ". ", Shape.SKY);
    private static final Tile WALL = Tile.of("wall", "#", Shape.WALL);
    private static final Tile PLATFORM = Tile.of("platform", "=", Shape.PLATFORM);
    private static final Tile SNOWBALL = Tile.of("snowball", "o", Shape.BALL).on(EMPTY);
    /** By threat. */
    private static final List<Tile> ENEMIES = enemies();

    private static final List<Tile> CLASSIC = List.of(EMPTY, PLATFORM, ENEMIES.get(1), SNOWBALL, WALL);

    public static final Notation NOTATION = Notation.builder(EMPTY)
            .tiles(
                    WALL,
                    PLATFORM,
                    Tile.of("ladder", "H", Shape.LADDER),
                    Tile.of("rope", "-", Shape.ROPE),
                    Tile.of("spikes", "^", Shape.SPIKES),
                    Tile.of("start", "@", Shape.PLAYER).on(EMPTY))
            .tiles(ENEMIES)
            .tiles(SNOWBALL, Tile.of("coin", "$", Shape.COIN).on(EMPTY), Tile.of("exit", "*", Shape.EXIT))
            .tiles(mechanisms())
            .options(
                    JUMP,
                    DRIFT,
                    AIR_JUMPS,
                    HEIGHT,
                    WRAP,
                    DROP_THROUGH,
                    CHAINS,
                    COLLECT,
                    Mechanics.HAS,
                    Mechanics.WIN,
                    Notation.ANY_START)
            .definitions(Mechanics.tileOption(EMPTY, "holds", "kills", "carries", "slides", "cost"))
            .dialect(SnowBrosNotation::classic)
            .build();

    private SnowBrosNotation() {}

    /** A tile that the level defines is empty but for its clauses, except that a coin is still one to take. */
    static Kind kindOf(Tile tile, Mechanics mechanics) {
        if (mechanics.tiles().containsKey(tile.name())) {
            return tile.name().equals("coin") ? Kind.COIN : Kind.EMPTY;
        }
        return switch (tile.look().shape()) {
            case WALL -> Kind.WALL;
            case PLATFORM -> Kind.PLATFORM;
            case LADDER -> Kind.LADDER;
            case ROPE -> Kind.ROPE;
            case SPIKES -> Kind.SPIKES;
            case ENEMY -> Kind.ENEMY;
            case BALL -> Kind.SNOWBALL;
            case COIN -> Kind.COIN;
            default -> Kind.EMPTY;
        };
    }

    static int threatOf(Tile tile) {
        return Math.max(0, ENEMIES.indexOf(tile));
    }

    /** The tiles with clauses that need no definition. They have no glyphs, so a legend must name them. */
    private static List<Tile> mechanisms() {
        List<Tile> tiles = new ArrayList<>(List.of(
                Tile.of("small-key", "", Shape.SMALL_KEY).on(EMPTY),
                Tile.of("lock", "", Shape.LOCK).on(EMPTY),
                Tile.of("treasure", "", Shape.TREASURE).on(EMPTY),
                Tile.of("crumbling", "", Shape.CRUMBLING).on(EMPTY)));
        for (char letter = 'a'; letter <= 'z'; letter++) {
            tiles.add(Tile.of("key-" + letter, "", Look.of(Shape.KEY).coloured(letter - 'a'))
                    .on(EMPTY));
            tiles.add(Tile.of("door-" + letter, "", Look.of(Shape.GATE).coloured(letter - 'a'))
                    .on(EMPTY));
        }
        return tiles;
    }

    private static List<Tile> enemies() {
        List<Tile> enemies = new ArrayList<>();
        enemies.add(Tile.of("enemy", "e", Shape.ENEMY).on(EMPTY));
        for (int threat = 1; threat <= MAX_THREAT; threat++) {
            String digit = String.valueOf(threat);
            enemies.add(Tile.of("enemy-" + digit, digit, Look.of(Shape.ENEMY).labelled(digit))
                    .on(EMPTY));
        }
        return enemies;
    }

    /** A grid of only 0 to 4. Beside a legend the digits could be threats, unless there is a 0, which is none. */
    private static Map<Character, Tile> classic(String drawn, Set<Tile> named) {
        if (!named.isEmpty() && drawn.indexOf('0') < 0) {
            return Map.of();
        }
        Map<Character, Tile> meanings = new HashMap<>();
        for (int i = 0; i < drawn.length(); i++) {
            int number = drawn.charAt(i) - '0';
            if (number < 0 || number >= CLASSIC.size()) {
                return Map.of();
            }
            meanings.put(drawn.charAt(i), CLASSIC.get(number));
        }
        return meanings;
    }
}
