package dev.gridsolve.snake.streets;

import dev.gridsolve.grid.Direction;
import dev.gridsolve.snake.cycle.Blocks;
import dev.gridsolve.snake.model.Arena;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Prices the body's local shape, as an n-tuple network (Lucas 2008) does. Each cell probes a few places round it, and
 * where it finds a wall or an older cell, the two are a <em>pair</em>. The price of a pair depends on the probe, on its
 * <em>life</em>, which is the moves until the tail parts it, and on its <em>gap</em> along the body, which for a wall
 * is 0.
 */
final class BodyPatterns {
    /**
     * Each probe, as cells ahead and cells across, in the way that the crossing traffic goes. The first three are
     * neighbours. The next two complete a square with those, and count only if all of it is covered.
     */
    private static final int[][] PROBES = {
        {-1, 0}, {0, 1}, {0, -1}, {-1, 1}, {-1, -1}, {0, 2}, {0, -2}, {0, 3}, {0, 6}, {3, 3}
    };

    private static final int NEAR_PROBES = 5;

    /** A kind for each probe, a second for each near one by the side that traffic crosses to, and one for strays. */
    private static final int KINDS = PROBES.length + NEAR_PROBES + 1;

    private static final int STRAYS = KINDS - 1;

    /** A wall and the next cell along the body are unlike any other gap, so each is a band and a knot. */
    private static final int EXACT_GAPS = 2;

    // Prices are learned at knots, and tabled by finer bands. The first life is none, and costs nothing.
    private static final int LIFE_KNOTS = 4;
    private static final int GAP_KNOTS = EXACT_GAPS + 5;
    private static final int LIFE_BANDS_PER_KNOT = 8;
    private static final int GAP_BANDS_PER_KNOT = 4;
    private static final int LIFE_BANDS = 1 + (LIFE_KNOTS - 1) * LIFE_BANDS_PER_KNOT;
    private static final int GAP_BANDS = EXACT_GAPS + 1 + (GAP_KNOTS - EXACT_GAPS - 1) * GAP_BANDS_PER_KNOT;

    private static final int BANDS = LIFE_BANDS * GAP_BANDS;
    private static final int KNOTS = (LIFE_KNOTS - 1) * GAP_KNOTS;

    static final int FEATURES = KINDS * KNOTS;

    /** For each cell and heading: where the prices of its near probes start, and then the cells that it probes. */
    private static final int SLOT = 1 + PROBES.length;

    private final Streets streets;
    private final Timeline timeline;
    private final int[] slots;
    /** By the difference of two neighbours' numbers, from the middle of this array: the way from one to the other. */
    private final byte[] headings;

    private final int[] lifeBands;
    private final int[] gapBands;
    private final float[] prices = new float[KINDS * BANDS];
    /** The pairs last listed, as indices of prices. */
    private final int[] pairs;

    private boolean mayStray;

    BodyPatterns(Streets streets, Timeline timeline) {
        this.streets = streets;
        this.timeline = timeline;
        Arena board = streets.board;
        slots = new int[SLOT * Streets.SIDES * board.limit()];
        headings = new byte[2 * board.limit()];
        lifeBands = new int[board.area() + 2];
        gapBands = new int[board.area() + 2];
        pairs = new int[SLOT * (board.area() + 1)];
        board.cells().forEach(cell -> Direction.ALL.forEach(heading -> describe(cell, heading)));
    }

    /** Tables the prices from the weights that start at an index. */
    void setWeights(float[] weights, int first) {
        Arrays.fill(prices, 0);
        for (Share share : Share.ALL) {
            for (int kind = 0; kind < KINDS; kind++) {
                prices[kind * BANDS + share.band] += share.weight * weights[first + kind * KNOTS + share.knot];
            }
        }
    }

    /** Call with the length at which bodies will be judged. */
    void prepare(int length, boolean mayStray) {
        this.mayStray = mayStray;
        for (int cells = 0; cells <= length; cells++) {
            lifeBands[cells] = band(cells, length, LIFE_BANDS);
            int gapBand =
                    cells < EXACT_GAPS ? cells : EXACT_GAPS + band(cells - EXACT_GAPS, length, GAP_BANDS - EXACT_GAPS);
            gapBands[cells] = LIFE_BANDS * gapBand;
        }
    }

    /** The price of the pairs whose newer cell lies in a stretch of the timeline, with the tail at some index. */
    float price(int tail, int fromIndex, int toIndex) {
        int count = list(tail, fromIndex, toIndex);
        // Two sums, so that one addition need not wait for the last.
        float even = 0;
        float odd = 0;
        pairs[count] = 0;
        for (int pair = 0; pair < count; pair += 2) {
            even += prices[pairs[pair]];
            odd += prices[pairs[pair + 1]];
        }
        return even + odd;
    }

    /** Writes the features of the whole body, from an index on. */
    void measure(float[] features, int first) {
        int[] counts = new int[prices.length];
        for (int pair = list(timeline.tail(), 0, timeline.size()) - 1; pair >= 0; pair--) {
            counts[pairs[pair]]++;
        }
        for (Share share : Share.ALL) {
            for (int kind = 0; kind < KINDS; kind++) {
                features[first + kind * KNOTS + share.knot] += share.weight * counts[kind * BANDS + share.band];
            }
        }
    }

    private int list(int tail, int fromIndex, int toIndex) {
        int[] stops = timeline.stops;
        int count = 0;
        for (int index = Math.max(fromIndex, tail + 1); index < toIndex; index++) {
            // The cell ahead is newer, so the pairs of this one lie beside and behind it.
            int next = Math.min(index + 1, timeline.size() - 1);
            int heading = headings[headings.length / 2 + stops[next] - stops[next - 1]];
            int slot = SLOT * (Streets.SIDES * stops[index] + heading);
            int own = index - tail + 1;
            int near = slots[slot];
            int behind = life(slots[slot + 1], tail, own);
            int with = life(slots[slot + 2], tail, own);
            int against = life(slots[slot + 3], tail, own);
            int squareWith = Math.min(Math.min(behind, with), life(slots[slot + 4], tail, own));
            int squareAgainst = Math.min(Math.min(behind, against), life(slots[slot + 5], tail, own));
            pairs[count] = near + place(behind, own);
            pairs[count + 1] = near + BANDS + place(with, own);
            pairs[count + 2] = near + 2 * BANDS + place(against, own);
            pairs[count + 3] = near + 3 * BANDS + place(squareWith, own);
            pairs[count + 4] = near + 4 * BANDS + place(squareAgainst, own);
            for (int probe = NEAR_PROBES; probe < PROBES.length; probe++) {
                pairs[count + probe] =
                        (NEAR_PROBES + probe) * BANDS + place(life(slots[slot + 1 + probe], tail, own), own);
            }
            count += PROBES.length;
            if (mayStray && !streets.leads(stops[index - 1], stops[index])) {
                boolean wasStraying = index > 1 && !streets.leads(stops[index - 2], stops[index - 1]);
                pairs[count++] = STRAYS * BANDS + lifeBands[own] + gapBands[wasStraying ? 1 : 0];
            }
        }
        return count;
    }

    /** The moves until the tail leaves a cell if it is no newer than the one that probes it, else 0; with no branch. */
    private int life(int cell, int tail, int own) {
        int life = timeline.visits[cell] - tail + 1;
        return life & ~(life >> 31) & ((life - own - 1) >> 31);
    }

    /** Bands are narrowest near zero. */
    private static int band(int cells, int length, int bands) {
        return Math.round((bands - 1) * (float) Math.sqrt((float) cells / length));
    }

    /** Where a pair's price is among those of its kind. */
    private int place(int life, int own) {
        return lifeBands[life] + gapBands[own - life];
    }

    private void describe(int cell, Direction heading) {
        Arena board = streets.board;
        Blocks blocks = streets.cycle.blocks();
        Direction across = heading.rowStep() == 0 ? blocks.alongColumn(cell) : blocks.alongRow(cell);
        boolean toRight = heading.columnStep() * across.rowStep() > heading.rowStep() * across.columnStep();
        int slot = SLOT * (Streets.SIDES * cell + heading.ordinal());
        slots[slot] = toRight ? 0 : NEAR_PROBES * BANDS;
        for (int probe = 0; probe < PROBES.length; probe++) {
            int probed = walk(walk(cell, heading, PROBES[probe][0]), across, PROBES[probe][1]);
            // A wall lasts as long as the cell itself.
            slots[slot + 1 + probe] = board.isOpen(probed) ? probed : cell;
        }
        headings[headings.length / 2 + board.step(cell, heading) - cell] = (byte) heading.ordinal();
    }

    /** Stops at a wall. */
    private int walk(int start, Direction way, int steps) {
        int cell = start;
        for (int step = 0; step < Math.abs(steps) && streets.board.isOpen(cell); step++) {
            cell = streets.board.step(cell, steps < 0 ? way.opposite() : way);
        }
        return cell;
    }

    /** A band's price is interpolated between the knots round it. */
    private record Share(int band, int knot, float weight) {
        static final List<Share> ALL = all();

        private static List<Share> all() {
            List<Share> shares = new ArrayList<>();
            for (int band = 0; band < BANDS; band++) {
                int gapBand = band / LIFE_BANDS;
                float life = (float) (band % LIFE_BANDS) / LIFE_BANDS_PER_KNOT;
                float gap = Math.min(gapBand, EXACT_GAPS + (float) (gapBand - EXACT_GAPS) / GAP_BANDS_PER_KNOT);
                for (int knot = 0; knot < KNOTS; knot++) {
                    int lifeKnot = 1 + knot / GAP_KNOTS;
                    float share = hat(life - lifeKnot) * hat(gap - knot % GAP_KNOTS);
                    if (share > 0) {
                        shares.add(new Share(band, knot, share));
                    }
                }
            }
            return shares;
        }

        private static float hat(float offset) {
            return Math.max(0, 1 - Math.abs(offset));
        }
    }
}
