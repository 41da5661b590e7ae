package dev.gridsolve.snowbros.model;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.search.Budget;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Breadth-first search over poses, made to be run thousands of times: a run allocates nothing, and costs only as much
 * as it visits. Runs cannot nest. It keeps one bit for each pose, where the shared flood keeps 32, since a large map
 * has hundreds of millions and a run comes to few of them.
 */
public final class PoseFlood {
    private static final int POLL_INTERVAL = 1 << 14;

    /** What a flood does after a visit. */
    public enum Then {
        GO_ON,
        /** Goes on, but not through this pose. */
        GO_ROUND,
        STOP;

        public static Then stopIf(boolean done) {
            return done ? STOP : GO_ON;
        }
    }

    /** Told of poses, nearest first. */
    @FunctionalInterface
    public interface Visitor {
        Then visit(int pose, int ticks);
    }

    /** Moves, and the pose after each. */
    record Way(String moves, IntList poses) {}

    private final PoseGraph graph;

    private final boolean hasAirJumps;
    private final long[] seen;
    private int[] queue = new int[1024];
    private int[] parents = new int[1024];
    private Budget budget;
    private boolean metered = true;
    private int size;
    private int stoppedAt;
    private long earlierPoses;

    public PoseFlood(PoseGraph graph, Budget budget) {
        this.graph = graph;
        hasAirJumps = graph.moves() == PoseGraph.MOVES.length();
        this.budget = budget;
        budget.reserve(graph.poseLimit() / Byte.SIZE);
        seen = new long[graph.poseLimit() / Long.SIZE + 1];
    }

    /**
     * Floods from some poses.
     *
     * @param marks the visitor is told only of cells with one of these {@link PoseGraph} marks
     * @return the pose at which the visitor stopped it, or {@link PoseGraph#NONE}
     */
    public int run(List<Integer> from, int marks, Visitor visitor) {
        clear();
        return extend(from, marks, visitor);
    }

    public int run(int from, int marks, Visitor visitor) {
        return run(List.of(from), marks, visitor);
    }

    /** Floods all that is in reach. */
    public PoseFlood fill(List<Integer> from) {
        run(from, 0, (pose, ticks) -> Then.GO_ON);
        return this;
    }

    /** The poses with one of these marks that the last run came to, nearest first. */
    public int[] poses(int marks) {
        IntList marked = new IntList();
        for (int i = 0; i < size; i++) {
            if (graph.has(queue[i], marks)) {
                marked.add(queue[i]);
            }
        }
        return marked.toArray();
    }

    /** Whether a cell with one of these marks can be reached. */
    public boolean finds(int from, int marks) {
        return run(from, marks, (pose, ticks) -> Then.STOP) != PoseGraph.NONE;
    }

    /** A shortest way to where the last run stopped. */
    Way way() {
        IntList poses = new IntList();
        StringBuilder moves = new StringBuilder();
        for (int at = stoppedAt; parents[at] >= 0; at = parents[at]) {
            poses.add(queue[at]);
            moves.append(graph.moveBetween(queue[parents[at]], queue[at]));
        }
        poses.reverse();
        return new Way(moves.reverse().toString(), poses);
    }

    /** Whether the last run came to this pose or a stronger one. */
    public boolean reached(int pose) {
        for (int other = pose; other < graph.spent(pose) + graph.posesPerCell(); other++) {
            if ((seen[other >>> 6] & (1L << other)) != 0 && graph.covers(other, pose)) {
                return true;
            }
        }
        return false;
    }

    /** The poses of a cell that it {@linkplain #reached reached}. */
    public IntStream reachedIn(Cell cell) {
        int first = graph.spent(graph.pose(cell));
        return IntStream.range(first, first + graph.posesPerCell()).filter(this::reached);
    }

    /** The number of poses that the last run came to. */
    public int size() {
        return size;
    }

    Budget budget() {
        return budget;
    }

    public void limitTo(Budget newBudget) {
        budget = newBudget;
    }

    /** Lets a win that has been found be written out: not even an interrupt ends a run from now on. */
    public void liftLimits() {
        budget = Budget.unlimited();
        metered = false;
    }

    /** The number of poses that all runs came to. */
    public long work() {
        return earlierPoses + size;
    }

    /** Goes on with the last run from more poses, through whatever it did not come to. */
    public int extend(List<Integer> from, int marks, Visitor visitor) {
        if (metered) {
            budget.charge();
        }
        int first = size;
        for (int pose : from) {
            makeRoom();
            enqueue(pose, -1);
        }
        int ticks = 0;
        for (int head = first, layerEnd = size; head < size; head++) {
            if (head == layerEnd) {
                ticks++;
                layerEnd = size;
            }
            int pose = queue[head];
            Then then = graph.has(pose, marks) ? visitor.visit(pose, ticks) : Then.GO_ON;
            if (then == Then.GO_ON) {
                expand(pose, head);
            } else if (then == Then.STOP) {
                stoppedAt = head;
                return pose;
            }
        }
        return PoseGraph.NONE;
    }

    private void expand(int pose, int index) {
        if (index % POLL_INTERVAL == 0 && metered) {
            budget.check();
        }
        makeRoom();
        enqueue(graph.sideways(pose, -1), index);
        enqueue(graph.sideways(pose, 1), index);
        enqueue(graph.down(pose), index);
        enqueue(graph.up(pose), index);
        if (hasAirJumps) {
            enqueue(graph.airJump(pose), index);
        }
    }

    private void enqueue(int pose, int parent) {
        if (pose != PoseGraph.NONE && (seen[pose >>> 6] & (1L << pose)) == 0) {
            seen[pose >>> 6] |= 1L << pose;
            parents[size] = parent;
            queue[size++] = pose;
        }
    }

    private void makeRoom() {
        if (size + PoseGraph.MOVES.length() > queue.length) {
            int length = queue.length + queue.length / 2;
            if (metered) {
                budget.reserve(3L * Integer.BYTES * length);
            }
            parents = Arrays.copyOf(parents, length);
            queue = Arrays.copyOf(queue, length);
        }
    }

    private void clear() {
        if (size > seen.length) {
            Arrays.fill(seen, 0);
        } else {
            for (int i = 0; i < size; i++) {
                seen[queue[i] >>> 6] = 0;
            }
        }
        earlierPoses += size;
        size = 0;
    }
}
