package dev.gridsolve.snowbros.generate;

import dev.gridsolve.grid.Size;
import dev.gridsolve.random.SplitMix;
import java.util.Arrays;

/**
 * Draws an arcade screen: a walled hall with a tier of ledges on every second row, the right half mirroring the left.
 */
final class Tiers {
    private static final int MIN_LEDGE = 3;
    private static final int MAX_LEDGE = 9;
    private static final int MIN_GAP = 2;
    private static final int MAX_GAP = 4;
    private static final int ONE_SOLID_LEDGE_IN = 5;
    private static final int ONE_BUMPER_IN = 5;

    private final char[][] rows;
    private final int width;
    private final SplitMix random;

    private Tiers(Size size, SplitMix random) {
        this.rows = new char[size.height()][size.width()];
        this.width = size.width();
        this.random = random;
    }

    static char[][] draw(Size size, SplitMix random) {
        Tiers tiers = new Tiers(size, random);
        int floor = size.height() - 1;
        for (int row = 0; row <= floor; row++) {
            Arrays.fill(tiers.rows[row], row == floor ? '#' : '.');
            tiers.set(row, 0, '#');
        }
        for (int row = floor - 2; row >= 1; row -= 2) {
            tiers.drawTier(row);
        }
        return tiers.rows;
    }

    private void drawTier(int row) {
        int half = (width + 1) / 2;
        int column = 1 + (random.nextInt(2) == 0 ? 0 : between(MIN_GAP, MAX_GAP));
        // A ledge from wall to wall would leave no way down.
        int end = column == 1 ? half - 1 : half;
        while (column < end) {
            int length = Math.min(between(MIN_LEDGE, MAX_LEDGE), end - column);
            drawLedge(row, column, length);
            column += length + between(MIN_GAP, MAX_GAP);
            end = half;
        }
    }

    private void drawLedge(int row, int from, int length) {
        boolean solid = random.nextInt(ONE_SOLID_LEDGE_IN) == 0;
        for (int column = from; column < from + length; column++) {
            solid &= rows[row + 1][column] != '#';
        }
        for (int column = from; column < from + length; column++) {
            set(row, column, solid ? '#' : '=');
        }
        // A bumper turns snowballs round. It goes only where the ledge's other end is open, so that it shuts nobody in.
        boolean open = from > 1 && from + length < width / 2;
        if (open && length > MIN_LEDGE && row > 1 && random.nextInt(ONE_BUMPER_IN) == 0) {
            set(row - 1, from, '#');
        }
    }

    private void set(int row, int column, char glyph) {
        rows[row][column] = glyph;
        rows[row][width - 1 - column] = glyph;
    }

    private int between(int least, int most) {
        return least + random.nextInt(most - least + 1);
    }
}
