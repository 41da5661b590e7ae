package dev.gridsolve.benchmarks.tomb;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;

/** A grid level in the making. It begins as solid wall, and finds a glyph for each tile that is put on it. */
final class Sketch {
    static final char WALL = '#';
    static final char FLOOR = '.';

    /** Cyrillic has a long run of letters that the default legend leaves free. */
    private static final char FIRST_GLYPH = 'А';

    private final char[][] cells;
    private final Map<String, Character> glyphs = new LinkedHashMap<>();
    private final StringBuilder header = new StringBuilder();

    Sketch(int rows, int columns) {
        cells = new char[rows][columns];
        Arrays.stream(cells).forEach(row -> Arrays.fill(row, WALL));
    }

    /** The glyph of a tile, given as its name and then its clauses. A built-in tile has none. */
    char glyph(String tile) {
        return glyphs.computeIfAbsent(tile, unknown -> {
            char glyph = (char) (FIRST_GLYPH + glyphs.size());
            String name = tile.split(" ", 2)[0];
            header.append(name.equals(tile) ? "" : "tile: " + tile + "\n");
            header.append("legend: " + glyph + "=" + name + "\n");
            return glyph;
        });
    }

    char at(int row, int column) {
        return cells[row][column];
    }

    void put(int row, int column, char glyph) {
        cells[row][column] = glyph;
    }

    String text() {
        StringBuilder text = new StringBuilder(header);
        Arrays.stream(cells).forEach(row -> text.append(row).append('\n'));
        return text.toString();
    }
}
