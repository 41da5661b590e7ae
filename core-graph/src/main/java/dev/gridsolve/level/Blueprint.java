package dev.gridsolve.level;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Size;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A level as it was read, before a game gives it meaning: a box of tiles and checked options. Cells are also numbered
 * in reading order, floor by floor. Floors smaller than the largest are filled out with wall. Immutable.
 */
public final class Blueprint {
    /** The most players that a level may have. */
    public static final int MAX_PLAYERS = 9;

    /** The most things that a level may ask to collect or clear. */
    public static final int MAX_TARGETS = 1000;

    private final Notation notation;
    private final Options options;
    private final Size size;
    private final int floors;
    private final byte[] codes;
    private final List<Tile> palette;
    private final String glyphs;
    private final Function<Cell, @Nullable Location> locator;

    Blueprint(
            Notation notation,
            Options options,
            Size size,
            int floors,
            byte[] codes,
            List<Tile> palette,
            String glyphs,
            Function<Cell, @Nullable Location> locator) {
        this.notation = notation;
        this.options = options;
        this.size = size;
        this.floors = floors;
        this.codes = codes;
        this.palette = palette;
        this.glyphs = glyphs;
        this.locator = locator;
    }

    /** An open grid, for a game whose levels may have none drawn. */
    public Blueprint withOpenGrid(Size size) {
        Tile ground = notation.ground();
        byte[] open = new byte[size.width() * size.height()];
        return new Blueprint(notation, options, size, 1, open, List.of(ground), ground.glyphs(), cell -> null);
    }

    /** The same grid with some of the game's own options replaced. */
    public Blueprint with(Setting... overrides) {
        return new Blueprint(notation, options.with(List.of(overrides)), size, floors, codes, palette, glyphs, locator);
    }

    public Notation notation() {
        return notation;
    }

    public Options options() {
        return options;
    }

    /** The title above the grid, or empty. */
    public String title() {
        return "";
    }

    /** False for a level of header lines alone. */
    public boolean hasGrid() {
        return codes.length > 0;
    }

    public int width() {
        return size.width();
    }

    public int height() {
        return size.height();
    }

    public int floors() {
        return floors;
    }

    public int cellCount() {
        return codes.length;
    }

    public boolean contains(Cell cell) {
        return cell.floor() >= 0
                && cell.floor() < floors
                && cell.row() >= 0
                && cell.row() < height()
                && cell.column() >= 0
                && cell.column() < width();
    }

    public int index(Cell cell) {
        return (cell.floor() * height() + cell.row()) * width() + cell.column();
    }

    public Cell cell(int index) {
        int row = index / width();
        return new Cell(row / height(), row % height(), index % width());
    }

    /** The tile of a cell inside the grid. A start or exit that an option replaced is its terrain, or the ground. */
    public Tile tile(Cell cell) {
        return tile(index(cell));
    }

    public Tile tile(int index) {
        return palette.get(codes[index] & 0xff);
    }

    /** The character that drew the cell. */
    public char glyph(Cell cell) {
        return glyphs.charAt(codes[index(cell)] & 0xff);
    }

    /** The tiles that occur. */
    public Set<Tile> tiles() {
        return new LinkedHashSet<>(palette);
    }

    /** The whole grid in a game's own byte codes, by cell number. The coder is asked once for each kind of tile. */
    public byte[] translate(ToIntFunction<Tile> coder) {
        byte[] table = new byte[256];
        for (int code = 0; code < palette.size(); code++) {
            table[code] = (byte) coder.applyAsInt(palette.get(code));
        }
        byte[] translated = new byte[codes.length];
        for (int i = 0; i < codes.length; i++) {
            translated[i] = table[codes[i] & 0xff];
        }
        return translated;
    }

    /** The cells whose tile passes the test, in reading order. */
    public List<Cell> find(Predicate<Tile> test) {
        byte[] matches = translate(tile -> test.test(tile) ? 1 : 0);
        List<Cell> cells = new ArrayList<>();
        for (int i = 0; i < matches.length; i++) {
            if (matches[i] != 0) {
                cells.add(cell(i));
            }
        }
        return cells;
    }

    /**
     * Where the players start: the {@code start} options in their order, which leave the tile there as it is, else the
     * start tiles in reading order. Each is inside the grid and not in a wall.
     *
     * @throws LevelException if there is none, or more than {@link #MAX_PLAYERS}
     */
    public List<Cell> starts() {
        List<Cell> starts = placed(Notation.START, Tile::isStart);
        if (starts.isEmpty()) {
            String glyph = notation.tile("start").map(Tile::glyphs).orElse("");
            throw new LevelException("the level has no start; draw '" + glyph + "' or give start: ROW,COLUMN");
        }
        if (starts.size() > MAX_PLAYERS) {
            throw new LevelException(
                    "the level has " + starts.size() + " starts; the limit is " + MAX_PLAYERS + " players");
        }
        return starts;
    }

    /** Whether a start is drawn or given. */
    public boolean hasStart() {
        return !placed(Notation.START, Tile::isStart).isEmpty();
    }

    /** The {@code exit} options, which leave the tile there as it is, else the exit tiles. May be empty. */
    public List<Cell> exits() {
        return placed(Notation.EXIT, Tile::isExit);
    }

    /** An error located where the cell was drawn. */
    public LevelException error(Cell cell, String problem) {
        return new LevelException(problem, locator.apply(cell));
    }

    /** Canonical text, which reads back as the same level. */
    public String text() {
        StringBuilder text = new StringBuilder();
        for (Setting setting : options.settings()) {
            text.append(setting.name()).append(": ").append(setting.value()).append('\n');
        }
        for (int i = 0; i < codes.length; i++) {
            text.append(i > 0 && i % (width() * height()) == 0 ? "---\n" : "").append(glyphs.charAt(codes[i] & 0xff));
            text.append((i + 1) % width() == 0 ? "\n" : "");
        }
        return text.toString();
    }

    private List<Cell> placed(Option<Cell> option, Predicate<Tile> drawn) {
        List<Cell> given = options.all(option);
        for (int i = 0; i < given.size(); i++) {
            Cell cell = given.get(i);
            if (!contains(cell)) {
                throw options.error(option, i, option.name() + " " + cell + " is outside the " + size + " grid");
            }
            if (tile(cell).isWall()) {
                throw options.error(option, i, option.name() + " " + cell + " is inside a wall");
            }
        }
        return given.isEmpty() ? find(drawn) : given;
    }
}
