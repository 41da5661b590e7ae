package dev.gridsolve.cli.path;

import dev.gridsolve.level.Notation;
import dev.gridsolve.level.Tile;
import dev.gridsolve.paint.Look;
import dev.gridsolve.paint.Shape;
import dev.gridsolve.path.PathGrid;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** What the glyphs of a map mean. */
final class MapTiles {
    private static final String COST = "cost-";
    private static final String MOVING_AI_OPEN = ".GS";
    private static final String MOVING_AI_BLOCKED = "@OT";

    private static final Tile FLOOR = Tile.of("floor", ". ", Shape.FLOOR);
    private static final Tile WALL = Tile.of("wall", "#", Shape.WALL);

    /** A path may cross water or land, but never goes from one to the other. */
    static final Tile WATER = Tile.of("water", "W", Look.of(Shape.ROUGH).labelled("~"));

    /** Walls and floor, digits for weights, and perhaps the two ends of a path. */
    static final Notation PLAIN = plain().build();

    /** The same, or a Moving AI map with its header cut off. */
    static final Notation HEADERLESS =
            plain().dialect(MapTiles::headerlessMovingAi).build();

    /** The rows under a Moving AI header. The exit has no glyph, but pictures mark the goal with it. */
    static final Notation MOVING_AI = Notation.builder(Tile.of(FLOOR.name(), MOVING_AI_OPEN, Shape.FLOOR))
            .tiles(
                    Tile.of(WALL.name(), MOVING_AI_BLOCKED + WALL.glyphs(), Shape.WALL),
                    WATER,
                    Tile.of("exit", "", Shape.EXIT))
            .family(MapTiles::weighing)
            .build();

    private MapTiles() {}

    private static Notation.Builder plain() {
        return Notation.builder(FLOOR)
                .tiles(WALL, Tile.of("start", "@S", Shape.PLAYER).on(FLOOR), Tile.of("exit", "*EG", Shape.EXIT))
                .tiles(Tile.of(WATER.name(), "", WATER.look()))
                .tiles(IntStream.rangeClosed(1, 9).mapToObj(MapTiles::weighing).toList())
                .family(MapTiles::weighing);
    }

    static int weight(Tile tile) {
        if (tile.isWall()) {
            return PathGrid.BLOCKED;
        }
        return tile.name().startsWith(COST) ? Integer.parseInt(tile.name().substring(COST.length())) : 1;
    }

    private static Tile weighing(int weight) {
        String digits = String.valueOf(weight);
        Look look = weight == 1 ? Look.of(Shape.FLOOR) : Look.of(Shape.ROUGH).labelled(digits);
        return Tile.of(COST + digits, digits.length() == 1 ? digits : "", look);
    }

    private static Optional<Tile> weighing(String name) {
        return IntStream.rangeClosed(1, PathGrid.MAX_WEIGHT)
                .filter(weight -> name.equals(COST + weight))
                .mapToObj(MapTiles::weighing)
                .findFirst();
    }

    /** A grid of nothing but Moving AI's glyphs, a wall or water among them, is such a map with its header cut off. */
    private static Map<Character, Tile> headerlessMovingAi(String drawn, Set<Tile> named) {
        Map<Character, Tile> meanings = new HashMap<>();
        for (int i = 0; i < drawn.length(); i++) {
            char glyph = drawn.charAt(i);
            if (MOVING_AI_BLOCKED.indexOf(glyph) >= 0) {
                meanings.put(glyph, WALL);
            } else if (MOVING_AI_OPEN.indexOf(glyph) >= 0) {
                meanings.put(glyph, FLOOR);
            } else if (WATER.glyphs().indexOf(glyph) >= 0) {
                meanings.put(glyph, WATER);
            }
        }
        boolean obstructed = meanings.containsValue(WALL) || meanings.containsValue(WATER);
        boolean fits = meanings.size() == drawn.length() && obstructed && !named.contains(WALL);
        return fits ? meanings : Map.of();
    }
}
