package dev.gridsolve.snowbros.model;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.search.Budget;
import java.util.Arrays;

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
        STOP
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
     * Floods from a pose.
     *
     * @param marks the visitor is told only of cells with one of these {@link PoseGraph} marks
     * @return the pose at which the visitor stopped it, or {@link PoseGraph#NONE}
     */
    public int run(int from, int marks, Visitor visitor) {
        clear();
        enqueue(from, -1);
        return spread(0, marks, visitor);
    }

    /** Floods from several poses at once. */
    public int run(int[] from, int marks, Visitor visitor) {
        clear();
        for (int pose : from) {
            if (size == queue.length) {
                grow();
            }
            enqueue(pose, -1);
        }
        return spread(0, marks, visitor);
    }

    /** Floods from one more pose, which the last run did not come to, through whatever else it did not. */
    public void extend(int from, int marks, Visitor visitor) {
        int first = size;
        if (size == queue.length) {
            grow();
        }
        enqueue(from, -1);
        spread(first, marks, visitor);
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

    /** The number of poses that the last run came to. */
    public int size() {
        return size;
    }

    Budget budget() {
        return budget;
    }

    void limitTo(Budget newBudget) {
        budget = newBudget;
    }

    /** Not even an interrupt ends a run from now on. */
    void liftLimits() {
        budget = Budget.unlimited();
        metered = false;
    }

    /** The number of poses that all runs came to. */
    long work() {
        return earlierPoses + size;
    }

    private int spread(int first, int marks, Visitor visitor) {
        if (metered) {
            budget.charge();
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
        if (size + PoseGraph.MOVES.length() > queue.length) {
            grow();
        }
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

    private void grow() {
        int length = queue.length + queue.length / 2;
        if (metered) {
            budget.reserve(3L * Integer.BYTES * length);
        }
        parents = Arrays.copyOf(parents, length);
        queue = Arrays.copyOf(queue, length);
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
