package dev.gridsolve.level;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Size;
import dev.gridsolve.level.rows.SizeLimits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of a level, floor by floor, before their symbols have a meaning. */
final class Drawing {
    private final Symbols symbols = new Symbols();
    private final List<List<Row>> floors = new ArrayList<>();
    private boolean floorIsOpen;
    private int width;
    private int height;
    private boolean hasSpaces;
    private boolean hasCellsApart;

    Symbols symbols() {
        return symbols;
    }

    void add(Row row) {
        if (!floorIsOpen) {
            floors.add(new ArrayList<>());
            floorIsOpen = true;
        }
        List<Row> rows = floors.get(floors.size() - 1);
        if (rows.size() == Size.MAX_SIDE) {
            throw new LevelException(SizeLimits.TOO_TALL, row.locate(0));
        }
        if (row.width() > Size.MAX_SIDE) {
            throw new LevelException(SizeLimits.TOO_WIDE, row.locate(Size.MAX_SIDE));
        }
        rows.add(row);
        width = Math.max(width, row.width());
        height = Math.max(height, rows.size());
        if (floors.size() > 1) {
            SizeLimits.excess(width, height, floors.size()).ifPresent(problem -> {
                throw new LevelException(problem, row.locate(0));
            });
        }
    }

    /** Adds a row above or below the only floor. */
    void pad(Row row, boolean above) {
        floorIsOpen = true;
        add(row);
        Collections.rotate(floors.get(0), above ? 1 : 0);
    }

    /** The next row starts a floor. */
    void endFloor() {
        floorIsOpen = false;
    }

    /** Open ground is left blank, so short rows end in it. */
    void markSpaces() {
        hasSpaces = true;
    }

    boolean hasSpaces() {
        return hasSpaces;
    }

    void markCellsApart() {
        hasCellsApart = true;
    }

    boolean hasCellsApart() {
        return hasCellsApart;
    }

    Size size() {
        return new Size(width, height);
    }

    List<List<Row>> floors() {
        return floors;
    }

    Canvas canvas(Vocabulary vocabulary) {
        Codes codes = vocabulary.codes(cells());
        return new Canvas(
                size(), Math.max(1, floors.size()), codes, codes.used(), symbols, hasCellsApart, this::locate);
    }

    /** Every cell's code, in reading order. */
    private byte[] cells() {
        byte[] codes = new byte[floors.size() * height * width];
        int at = 0;
        for (List<Row> rows : floors) {
            int floorEnd = at + height * width;
            for (Row row : rows) {
                System.arraycopy(row.cells(), 0, codes, at, row.width());
                Arrays.fill(codes, at + row.width(), at + width, Symbols.MISSING);
                at += width;
            }
            Arrays.fill(codes, at, floorEnd, Symbols.MISSING);
            at = floorEnd;
            if (hasSpaces) {
                fillShortRows(codes, floorEnd - height * width, rows);
            }
        }
        return codes;
    }

    private @Nullable Location locate(Cell cell) {
        if (cell.floor() < 0 || cell.floor() >= floors.size() || cell.row() < 0 || cell.column() < 0) {
            return null;
        }
        List<Row> rows = floors.get(cell.floor());
        return cell.row() < rows.size() ? rows.get(cell.row()).locate(cell.column()) : null;
    }

    static int widthOf(List<Row> rows) {
        int widest = 0;
        for (Row row : rows) {
            widest = Math.max(widest, row.width());
        }
        return widest;
    }

    private void fillShortRows(byte[] codes, int floorStart, List<Row> rows) {
        int floorWidth = widthOf(rows);
        for (int row = 0; row < rows.size(); row++) {
            int rowStart = floorStart + row * width;
            Arrays.fill(codes, rowStart + rows.get(row).width(), rowStart + floorWidth, Symbols.EMPTY);
        }
    }
}
