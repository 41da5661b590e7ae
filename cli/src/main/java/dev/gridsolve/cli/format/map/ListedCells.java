package dev.gridsolve.cli.format.map;

import dev.gridsolve.cli.format.document.Element;
import dev.gridsolve.level.Location;
import dev.gridsolve.text.Words;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Unsigned 32-bit ids in decimal, between commas or in a JSON array.
 *
 * @param count how many there must be
 * @param owner where an error points
 */
public record ListedCells(String text, int count, Element owner) implements Cells {
    private static final long LARGEST_ID = 0xffff_ffffL;

    @Override
    public void forEach(Visitor visitor) {
        int index = 0;
        long id = -1;
        for (int at = 0; at <= text.length(); at++) {
            char next = at < text.length() ? text.charAt(at) : ',';
            if (next >= '0' && next <= '9' && id <= LARGEST_ID) {
                id = Math.max(id, 0) * 10 + (next - '0');
            } else if (id > LARGEST_ID || !(next == ',' || next <= ' ' || next == '[' || next == ']')) {
                String near = text.substring(Math.max(0, at - 10), Math.min(text.length(), at + 5));
                throw owner.error("cell " + index + " of the layer is no tile id, near " + Words.quote(near.strip()));
            } else if (id >= 0) {
                if (id > 0 && index < count) {
                    visitor.visit(index, (int) id);
                }
                index++;
                id = -1;
            }
        }
        if (index != count) {
            throw owner.error("the layer has " + index + " cells, but its size calls for " + count);
        }
    }

    @Override
    public IntFunction<@Nullable Location> locator() {
        Location start = owner.cellsStart();
        return start == null ? Cells.super.locator() : new Cursor(start)::advanceTo;
    }

    /** Counts lines and commas through the text. */
    private final class Cursor {
        private int at;
        private int commas;
        private int line;
        private int column;

        Cursor(Location start) {
            this.line = start.line();
            this.column = start.column();
        }

        @Nullable
        Location advanceTo(int index) {
            for (; at < text.length() && (commas < index || !Character.isDigit(text.charAt(at))); at++) {
                commas += text.charAt(at) == ',' ? 1 : 0;
                line += text.charAt(at) == '\n' ? 1 : 0;
                column = text.charAt(at) == '\n' ? 1 : column + 1;
            }
            return index < count ? new Location(line, column) : null;
        }
    }
}
