package dev.gridsolve.level;

import dev.gridsolve.paint.Shape;
import java.util.Map;
import java.util.Optional;

/** Notations for tests: one in which letters are tiles, and the standard one of box-pushing puzzles. */
final class Notations {
    static final Tile FLOOR = Tile.of("floor", ". ", Shape.FLOOR);
    static final Tile WALL = Tile.of("wall", "#", Shape.WALL);
    static final Tile START = Tile.of("start", "@", Shape.PLAYER).on(FLOOR);
    static final Option<Integer> TOLL = Option.integer("door-cost", "", 1, 99).orElse(1);
    static final Option<Boolean> DARK = Option.flag("dark", "", false);
    static final Notation MAZE = maze();

    static final Notation BOXES = Notation.builder(Tile.of("floor", " -_", Shape.FLOOR))
            .tiles(WALL, Tile.of("start", "@", Shape.PLAYER), plain("box", "$"), plain("goal", "."))
            .build();

    private Notations() {}

    private static Notation maze() {
        Notation.Builder maze = Notation.builder(FLOOR).tiles(WALL, START, plain("exit", "*"), plain("left", "←"));
        for (char key = 'a'; key <= 'z'; key++) {
            maze.tiles(plain("key-" + key, "" + key), plain("door-" + key, "" + Character.toUpperCase(key)));
        }
        for (int cost = 1; cost <= 9; cost++) {
            maze.tiles(plain("cost-" + cost, "" + cost));
        }
        return maze.family(name -> name.matches("cost-\\d+") ? Optional.of(plain(name, "")) : Optional.empty())
                .dialect((drawn, named) ->
                        drawn.contains("@") || named.contains(START) ? Map.of() : Map.of('S', plain("start", "S")))
                .options(TOLL, DARK)
                .floors()
                .build();
    }

    private static Tile plain(String name, String glyphs) {
        return Tile.of(name, glyphs, Shape.FLOOR);
    }
}
