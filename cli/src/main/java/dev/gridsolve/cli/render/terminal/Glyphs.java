package dev.gridsolve.cli.render.terminal;

import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.render.art.Icon;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.Tile;
import dev.gridsolve.paint.Look;
import dev.gridsolve.paint.Shape;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** The character for each tile and sprite: the game's usual glyph where it has one, whatever legend a level used. */
final class Glyphs {
    static final char WALL = '█';
    static final char GROUND = '·';
    static final char STRANDED = '×';
    /** The two diagonals, as bits above those of the four sides. */
    static final int FALLING = 16;

    static final int RISING = 32;

    private static final char OTHER = '●';

    /** By the sides that are joined: up 1, down 2, left 4, right 8. */
    private static final String THIN_LINES = "•╵╷│╴╯╮┤╶╰╭├─┴┬┼";

    private static final String THICK_LINES = "•╹╻┃╸┛┓┫╺┗┏┣━┻┳╋";
    private static final String HEADS = "▲▼◄►";

    private final Blueprint grid;
    private final Map<Look, Character> known = new HashMap<>();

    Glyphs(Blueprint grid) {
        this.grid = grid;
    }

    /** A diagonal shows unless a straight line passes right through. */
    static char line(int sides) {
        int straight = sides % FALLING;
        if (sides == straight || Integer.bitCount(straight) > 1) {
            return THIN_LINES.charAt(straight);
        }
        return "╲╱╳".charAt(sides / FALLING - 1);
    }

    /** The sides at which a part of a body is joined. */
    static int sides(Icon icon) {
        Direction ahead = icon.look().facing();
        return icon.joints() | (icon.look().shape() == Shape.SEGMENT && ahead != null ? Icon.joint(ahead) : 0);
    }

    /** For a tile that only a legend can name, the glyph that drew it. */
    static char of(Tile tile, char drawn) {
        if (tile.look().shape() == Shape.OPEN_GATE) {
            return '░';
        }
        return safe(tile.glyphs().isEmpty() ? drawn : tile.glyphs().charAt(0));
    }

    char of(Icon icon, Cell at) {
        Look look = icon.look();
        return switch (look.shape()) {
            case SEGMENT -> THICK_LINES.charAt(sides(icon));
            case HEAD ->
                HEADS.charAt(Objects.requireNonNullElse(look.facing(), Direction.RIGHT)
                        .ordinal());
            case PLAYER -> '@';
            case LEVER -> look.facing() == Direction.RIGHT ? '/' : '\\';
            case GATE -> '▒';
            case OPEN_GATE -> '░';
            default ->
                grid.tile(at).look().equals(look)
                        ? of(grid.tile(at), grid.glyph(at))
                        : known.computeIfAbsent(look, this::find);
        };
    }

    private char find(Look look) {
        for (Tile tile : grid.notation().tiles()) {
            Look drawn = tile.look();
            if (drawn.shape() == look.shape()
                    && drawn.label().equals(look.label())
                    && !tile.glyphs().isEmpty()) {
                return safe(tile.glyphs().charAt(0));
            }
        }
        if (!look.label().isEmpty() && look.shape() != Shape.GUARD) {
            return safe(look.label().charAt(0));
        }
        return switch (look.shape()) {
            case GUARD -> '&';
            case BLOCK -> '■';
            case PIT -> '○';
            default -> OTHER;
        };
    }

    private static char safe(char glyph) {
        boolean shows = Terminal.printable(String.valueOf(glyph)).length() == 1 && !Character.isSurrogate(glyph);
        return shows ? glyph : '?';
    }
}
