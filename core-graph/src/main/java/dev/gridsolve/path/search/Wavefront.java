package dev.gridsolve.path.search;

import dev.gridsolve.collect.MinHeap;
import dev.gridsolve.path.map.Box;
import dev.gridsolve.path.map.CostMap;
import dev.gridsolve.path.map.Links;
import dev.gridsolve.path.map.Metric;
import dev.gridsolve.path.map.Points;
import java.util.Arrays;

/**
 * Dijkstra's algorithm over every cell of a box, on a flat copy of its weights. It is several times as fast as the
 * general {@link dev.gridsolve.graph.Dijkstra}, since it needs no heap and tries all eight neighbours without a branch.
 * It keeps its tables between uses.
 */
public final class Wavefront {
    /** The step of a source, and of a cell that was not reached. Others are 1 more than a direction, or a link. */
    public static final byte STAY = 0;

    public static final byte BY_LINK = 9;

    /** The cost of a cell that may not be entered. All its bits are set. */
    public static final long SHUT = -1;

    // Buckets are narrower than any step, so the order within one does not matter; the ring is longer than any step.
    private static final int BUCKET_SHIFT = 27;
    private static final int RING = 512;

    // Among the ways out of a cell, the diagonals that pass each of its sides.
    private static final int PAST_LEFT = 0b0101_0000;
    private static final int PAST_RIGHT = 0b1010_0000;
    private static final int PAST_TOP = 0b1001_0000;
    private static final int PAST_BOTTOM = 0b0110_0000;

    private static final long HALF_STRAIGHT = Metric.STRAIGHT / 2;
    private static final long HALF_DIAGONAL = Metric.DIAGONAL / 2;

    private final int[][] buckets = new int[RING][16];
    private final int[] sizes = new int[RING];

    /** A link may be shorter than a bucket is wide, or longer than the ring, so links wait in a heap. */
    private final MinHeap linksTaken = new MinHeap();

    /** What each way out of a cell adds to its index. Each is the opposite of that direction of {@link Points#step}. */
    private final int[] ways = new int[8];

    private Box box = new Box(0, 0, 0, 0);
    private boolean diagonals;
    private int cornersCut;
    private byte[] excess = {};
    private long[] costs = {};
    private byte[] steps = {};
    private int waiting;

    /** Turns to a box of a map. Its rim must stay shut. */
    public void cover(CostMap map, Box framed) {
        box = framed;
        diagonals = map.metric.hasDiagonals();
        cornersCut = map.cornersCut;
        int corner = Points.at(box.left() + 1, box.top() + 1);
        for (int way = 0; way < ways.length; way++) {
            ways[way] = box.indexOf(corner) - box.indexOf(Points.step(corner, way));
        }
        if (excess.length < box.area()) {
            excess = new byte[box.area()];
        }
        for (int y = box.top(); y <= box.bottom(); y++) {
            System.arraycopy(map.excessWeights(y), box.left(), excess, (y - box.top()) * box.width(), box.width());
        }
    }

    /** Marks the open cells inside the rim as not yet reached, and the others as shut. */
    public void shutWalls(CostMap map, long[] costs) {
        for (int y = box.top(), index = 0; y <= box.bottom(); y++) {
            long[] open = map.rows.words(y == box.top() || y == box.bottom() ? 0 : y);
            for (int x = box.left(); x <= box.right(); x++) {
                costs[index++] = Metric.UNREACHED | ((open[x >> 6] >>> x & 1) - 1);
            }
            costs[index - box.width()] = SHUT;
            costs[index - 1] = SHUT;
        }
    }

    /** Whether a cost is that of a way, and within a limit. */
    public static boolean isWithin(long cost, long limit) {
        return cost != SHUT && cost <= limit;
    }

    /**
     * Starts a wave that may enter the cells whose cost is {@link Metric#UNREACHED}, and records it in these arrays.
     */
    public void begin(long[] costs, byte[] steps) {
        this.costs = costs;
        this.steps = steps;
        if (waiting > 0) {
            Arrays.fill(sizes, 0);
            waiting = 0;
        }
        linksTaken.clear();
    }

    public void addSource(int point) {
        offer(point, 0, STAY);
    }

    /**
     * Finds the cost of every cell up to a limit, and its first step towards a source.
     *
     * @param linkHome for the first link of each point whose step is {@link #BY_LINK}, gets the point that it leads to
     */
    public void spread(long limit, Links links, int[] linkHome) {
        for (long bucket = nextBucket(0); bucket <= limit >> BUCKET_SHIFT; bucket = nextBucket(bucket + 1)) {
            int slot = slotOf(bucket);
            if (!links.isEmpty()) {
                followLinks(bucket, links, linkHome);
            }
            int[] cells = buckets[slot];
            for (int i = 0, size = sizes[slot]; i < size; i++) {
                // A cell that has since been reached more cheaply has had its turn.
                if (costs[cells[i]] >> BUCKET_SHIFT == bucket) {
                    expand(cells[i]);
                }
            }
            waiting -= sizes[slot];
            sizes[slot] = 0;
        }
    }

    private long nextBucket(long first) {
        long byLink = linksTaken.isEmpty() ? Long.MAX_VALUE : linksTaken.minKey() >> BUCKET_SHIFT;
        if (waiting == 0) {
            return byLink;
        }
        long bucket = first;
        while (sizes[slotOf(bucket)] == 0) {
            bucket++;
        }
        return Math.min(bucket, byLink);
    }

    private static int slotOf(long bucket) {
        return (int) bucket & (RING - 1);
    }

    private void followLinks(long bucket, Links links, int[] linkHome) {
        for (int i = 0; i < sizes[slotOf(bucket)]; i++) {
            takeLinks(box.pointAt(buckets[slotOf(bucket)][i]), bucket, links);
        }
        while (!linksTaken.isEmpty() && linksTaken.minKey() >> BUCKET_SHIFT == bucket) {
            long cost = linksTaken.minKey();
            int link = (int) linksTaken.pop();
            int to = links.to(link);
            if (offer(to, cost, BY_LINK)) {
                linkHome[links.first(to)] = links.from(link);
                takeLinks(to, bucket, links);
            }
        }
    }

    private void takeLinks(int point, long bucket, Links links) {
        long cost = costs[box.indexOf(point)];
        for (int link = links.first(point); cost >> BUCKET_SHIFT == bucket && links.leaves(link, point); link++) {
            linksTaken.push(cost + links.cost(link), link);
        }
    }

    private void expand(int cell) {
        int above = cell + ways[2];
        int below = cell - ways[2];
        long cost = costs[cell];
        int weights = 2 + excessAt(cell);
        long straight = cost + HALF_STRAIGHT * weights;
        int better = improves(cell - 1, straight, HALF_STRAIGHT)
                | improves(cell + 1, straight, HALF_STRAIGHT) << 1
                | improves(above, straight, HALF_STRAIGHT) << 2
                | improves(below, straight, HALF_STRAIGHT) << 3;
        if (diagonals) {
            long diagonal = cost + HALF_DIAGONAL * weights;
            better |= improves(above - 1, diagonal, HALF_DIAGONAL) << 4
                    | improves(below + 1, diagonal, HALF_DIAGONAL) << 5
                    | improves(below - 1, diagonal, HALF_DIAGONAL) << 6
                    | improves(above + 1, diagonal, HALF_DIAGONAL) << 7;
            int wallInRow = (ifShut(cell - 1) & PAST_LEFT) | (ifShut(cell + 1) & PAST_RIGHT);
            int wallInColumn = (ifShut(above) & PAST_TOP) | (ifShut(below) & PAST_BOTTOM);
            better &= ~(cornersCut == 0 ? wallInRow | wallInColumn : cornersCut == 1 ? wallInRow & wallInColumn : 0);
        }
        for (; better != 0; better &= better - 1) {
            int way = Integer.numberOfTrailingZeros(better);
            int next = cell + ways[way];
            long half = HALF_STRAIGHT + (way >> 2) * (HALF_DIAGONAL - HALF_STRAIGHT);
            record(next, cost + half * (weights + excessAt(next)), way + 1);
        }
    }

    /** 1 if a step lowers a cell's cost, given what it would come to if that cell weighed 1. */
    private int improves(int cell, long costIfLight, long halfLength) {
        return (int) ((costIfLight + halfLength * excessAt(cell) - costs[cell]) >>> 63);
    }

    private int ifShut(int cell) {
        return (int) (costs[cell] >> 63);
    }

    private boolean offer(int point, long cost, int step) {
        boolean cheaper = cost < costs[box.indexOf(point)];
        if (cheaper) {
            record(box.indexOf(point), cost, step);
        }
        return cheaper;
    }

    private void record(int cell, long cost, int step) {
        costs[cell] = cost;
        steps[cell] = (byte) step;
        int slot = slotOf(cost >> BUCKET_SHIFT);
        int size = sizes[slot]++;
        if (size == buckets[slot].length) {
            buckets[slot] = Arrays.copyOf(buckets[slot], 2 * size);
        }
        buckets[slot][size] = cell;
        waiting++;
    }

    private int excessAt(int cell) {
        return Byte.toUnsignedInt(excess[cell]);
    }
}
