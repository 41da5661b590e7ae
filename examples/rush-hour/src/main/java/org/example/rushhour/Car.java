package org.example.rushhour;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Size;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.Tile;
import dev.gridsolve.paint.Sprite;
import dev.gridsolve.search.BitLayout;
import java.util.List;

/** A car in its lane. Its offset is how far it is from the lane's top or left end. Sets of cells are bits. */
final class Car {
    final BitLayout.Field offset;
    final int startOffset;
    final int lastOffset;
    final boolean across;

    private final Sprite atStart;
    private final int stride;
    private final long cellsAtZero;

    Car(Blueprint plan, Tile tile, BitLayout layout) {
        List<Cell> cells = plan.find(tile::equals);
        Cell first = cells.get(0);
        across = first.row() == cells.get(cells.size() - 1).row();
        Size footprint = across ? new Size(cells.size(), 1) : new Size(1, cells.size());
        atStart = new Sprite(tile.look(), first, footprint, tile.glyphs());
        if (cells.size() < 2 || !atStart.cells().equals(cells)) {
            throw plan.error(first, "car " + name() + " must be two or more cells in a straight line");
        }
        stride = across ? 1 : plan.width();
        startOffset = across ? first.column() : first.row();
        lastOffset = (across ? plan.width() : plan.height()) - cells.size();
        offset = layout.field(lastOffset + 1);
        cellsAtZero = Traffic.bits(plan, cells) >>> (startOffset * stride);
    }

    String name() {
        return atStart.id();
    }

    long cells(int offset) {
        return cellsAtZero << (offset * stride);
    }

    /** How many cells it can slide, forwards (1) or backwards (-1). */
    int room(Traffic.Jam jam, int way) {
        int from = offset.getInt(jam.offsets());
        long others = jam.taken() ^ cells(from);
        int to = from + way;
        while (to >= 0 && to <= lastOffset && (cells(to) & others) == 0) {
            to += way;
        }
        return Math.abs(to - from) - 1;
    }

    Sprite sprite(int offset) {
        Cell at = across
                ? new Cell(atStart.at().row(), offset)
                : new Cell(offset, atStart.at().column());
        return new Sprite(atStart.look(), at, atStart.footprint(), name());
    }
}
