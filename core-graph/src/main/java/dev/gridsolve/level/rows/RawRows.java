package dev.gridsolve.level.rows;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Size;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** The rows of a level, floor by floor, before their symbols have a meaning. */
public final class RawRows {
    private final Symbols symbols = new Symbols();
    private final List<List<RawRow>> floors = new ArrayList<>();
    private boolean floorIsOpen;
    private int width;
    private int height;
    private boolean hasSpaces;
    private boolean hasCellsApart;

    /** Reads lines, with their cells side by side or apart. */
    public static RawRows of(List<Line> lines, Alphabet alphabet) {
        RawRows rows = new RawRows();
        rows.read(lines, false, alphabet);
        return rows;
    }

    /** Adds blank rows above and below the only floor. */
    public void pad(int above, int below) {
        RawRow blank = RawRow.blank(floors.get(0).get(0).offset(0));
        floorIsOpen = true;
        for (int added = 0; added < above + below; added++) {
            add(blank);
        }
        Collections.rotate(floors.get(0), above);
    }

    /** Whether open ground is left blank, so that short rows end in it. */
    public boolean hasSpaces() {
        return hasSpaces;
    }

    public boolean hasCellsApart() {
        return hasCellsApart;
    }

    public List<List<RawRow>> floors() {
        return floors;
    }

    public SymbolGrid grid() {
        byte[] cells = new byte[floors.size() * height * width];
        Arrays.fill(cells, (byte) Symbols.MISSING);
        for (int floor = 0; floor < floors.size(); floor++) {
            int floorWidth = widthOf(floors.get(floor));
            int at = floor * height * width;
            for (RawRow row : floors.get(floor)) {
                System.arraycopy(row.cells(), 0, cells, at, row.width());
                if (hasSpaces) {
                    Arrays.fill(cells, at + row.width(), at + floorWidth, (byte) Symbols.EMPTY);
                }
                at += width;
            }
        }
        String codes = new String(cells, ISO_8859_1);
        symbols.findGaps(codes);
        return new SymbolGrid(
                new Size(width, height), Math.max(1, floors.size()), codes, symbols, hasCellsApart, this::offset);
    }

    public static int widthOf(List<RawRow> rows) {
        int widest = 0;
        for (RawRow row : rows) {
            widest = Math.max(widest, row.width());
        }
        return widest;
    }

    /** The lines are exact if they were in quotes, so that their spaces are all cells. */
    void read(List<Line> lines, boolean exact, Alphabet alphabet) {
        char separator = DelimitedRows.separator(lines, alphabet);
        if (separator == DelimitedRows.NONE) {
            new PlainRows(lines, exact, alphabet, this).read(lines);
        } else {
            DelimitedRows.read(lines, separator, alphabet, this);
        }
    }

    void add(RawRow row) {
        if (!floorIsOpen) {
            floors.add(new ArrayList<>());
            floorIsOpen = true;
        }
        List<RawRow> rows = floors.get(floors.size() - 1);
        rows.add(row);
        width = Math.max(width, row.width());
        height = Math.max(height, rows.size());
        if (height > Size.MAX_SIDE) {
            throw new RowException(SizeLimits.TOO_TALL, row.offset(0));
        }

        check(width, height, floors.size(), row);
    }

    /** Refuses a grid past the limit, and blames the row. */
    static void check(int width, int height, int floors, RawRow row) {
        String excess = SizeLimits.excess(width, height, floors).orElse(null);
        if (excess != null) {
            throw new RowException(excess, row.offset(0));
        }
    }

    /** The next row starts a floor. */
    void endFloor() {
        floorIsOpen = false;
    }

    void mark(boolean hasSpaces, boolean hasCellsApart) {
        this.hasSpaces = hasSpaces;
        this.hasCellsApart = hasCellsApart;
    }

    Symbols symbols() {
        return symbols;
    }

    int width() {
        return width;
    }

    private int offset(Cell cell) {
        List<RawRow> rows = floors.get(cell.floor());
        return cell.row() < rows.size() ? rows.get(cell.row()).offset(cell.column()) : -1;
    }
}
