package dev.gridsolve.tomb.generate;

import dev.gridsolve.grid.Cell;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** The glyphs of a tomb in the making, floor after floor, on the lattice that {@link Axis} describes. */
final class Lattice {
    static final char WALL = '#';
    static final char FLOOR = '.';
    static final char START = '@';
    static final char EXIT = '*';
    static final char STAIRS_DOWN = '>';
    static final char STAIRS_UP = '<';
    static final char SMALL_KEY = '!';
    static final char LOCK = '+';
    static final char TREASURE = '$';
    static final char TRAP = '^';

    final int columns;
    final int rows;
    final int floors;
    /** What a step up, down, left and right adds to a cell's number. A room is two steps from the next. */
    final int[] steps;

    private final Axis across;
    private final Axis down;
    private final int width;
    private final int height;
    private final byte[] glyphs;

    /** Solid rock. */
    Lattice(Recipe recipe) {
        across = new Axis(recipe.size.width());
        down = new Axis(recipe.size.height());
        columns = across.rooms();
        rows = down.rooms();
        floors = recipe.floors;
        width = across.lines();
        height = down.lines();
        steps = new int[] {-width, width, -1, 1};
        glyphs = new byte[floors * floorSize()];
        Arrays.fill(glyphs, (byte) WALL);
    }

    int size() {
        return glyphs.length;
    }

    int floorSize() {
        return width * height;
    }

    int room(int floor, int row, int column) {
        return floor * floorSize() + (2 * row + 1) * width + 2 * column + 1;
    }

    /** Whether another room lies that way from this one. */
    boolean hasNeighbour(int room, int direction) {
        boolean vertical = direction < 2;
        int line = vertical ? room / width % height : room % width;
        return steps[direction] < 0 ? line > 1 : line < (vertical ? height : width) - 2;
    }

    char get(int cell) {
        return (char) glyphs[cell];
    }

    void set(int cell, char glyph) {
        glyphs[cell] = (byte) glyph;
    }

    boolean isBare(int cell) {
        return glyphs[cell] == FLOOR;
    }

    /** Whether the cell becomes two in the finished level. */
    boolean isStretched(int cell) {
        return across.isStretched(cell % width) || down.isStretched(cell / width % height);
    }

    /** Where the cell lies in the finished level. */
    Cell place(int cell) {
        return new Cell(cell / floorSize(), down.position(cell / width % height), across.position(cell % width));
    }

    String text() {
        StringBuilder text = new StringBuilder((across.length() + 1) * (down.length() + 1) * floors);
        byte[] line = new byte[across.length()];
        for (int floor = 0; floor < floors; floor++) {
            text.append(floor == 0 ? "" : "---\n");
            for (int row = 0; row < height; row++) {
                int position = down.position(row);
                for (int copy = 0; copy < (down.isStretched(row) ? 2 : 1); copy++) {
                    if (position + copy >= 0 && position + copy < down.length()) {
                        draw(floor * floorSize() + row * width, copy > 0, line);
                        text.append(new String(line, StandardCharsets.ISO_8859_1))
                                .append('\n');
                    }
                }
            }
        }
        return text.toString();
    }

    /** The second half of a stretched passage is bare, whatever stands in the first. */
    private void draw(int firstCell, boolean bare, byte[] line) {
        for (int column = 0; column < width; column++) {
            int position = across.position(column);
            byte glyph = glyphs[firstCell + column];
            byte ground = (byte) (glyph == WALL ? WALL : FLOOR);
            if (position >= 0 && position < line.length) {
                line[position] = bare ? ground : glyph;
            }
            if (across.isStretched(column) && position + 1 < line.length) {
                line[position + 1] = ground;
            }
        }
    }
}
