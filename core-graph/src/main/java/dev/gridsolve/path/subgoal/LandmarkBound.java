package dev.gridsolve.path.subgoal;

import dev.gridsolve.path.map.Metric;
import java.util.Arrays;

/** What the {@link LandmarkDistances} tell about the way to one goal at a time. */
public final class LandmarkBound {
    private final LandmarkDistances landmarks;
    private final long[] toGoal;

    public LandmarkBound(LandmarkDistances landmarks) {
        this.landmarks = landmarks;
        toGoal = new long[landmarks.count()];
    }

    /** Starts on a new goal, which must then be given all its entrances. */
    public void clear() {
        Arrays.fill(toGoal, Metric.UNREACHED);
    }

    /** Notes a node by which a path may leave the landmarks' graph, and the cost from there to the goal. */
    public void addEntrance(int node, long rest) {
        for (int landmark = 0; landmark < toGoal.length; landmark++) {
            toGoal[landmark] = Metric.min(toGoal[landmark], landmarks.distance(landmark, node) + rest);
        }
    }

    /** The greater of a known lower bound from a node to the goal and those that the landmarks give. */
    public long raise(int node, long known) {
        long bound = known;
        for (int landmark = 0; landmark < toGoal.length; landmark++) {
            bound = -Metric.min(-bound, -Math.abs(landmarks.distance(landmark, node) - toGoal[landmark]));
        }
        return bound;
    }
}
