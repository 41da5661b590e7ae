package dev.gridsolve.snake.streets;

import java.util.Arrays;

/** Distances to a goal, through the stops that will have been vacated by a snake that arrives at a given time. */
final class DistanceField {
    /** The distance of a stop with no such way. */
    static final int FAR = 1 << 25;

    final int[] distances;

    /** Whether it allows {@linkplain Timeline#isTidy tidy} steps only. */
    final boolean tidy;

    private final Timeline timeline;
    private final int[] queue;

    /** Guides may share a queue, which needs a place for each stop. */
    DistanceField(Timeline timeline, int[] queue, boolean tidy) {
        this.tidy = tidy;
        this.timeline = timeline;
        this.queue = queue;
        distances = new int[timeline.visits.length];
    }

    /**
     * Measures the ways to a goal.
     *
     * @param entries for each stop, {@code width} stops from which it can be entered. Exits give the ways from the goal
     * @param arrival the move on which the snake is to arrive; 0 allows free stops only
     */
    void aim(int goal, int[] entries, int width, int arrival) {
        clear();
        distances[goal] = 0;
        queue[0] = goal;
        for (int front = 0, back = 1; front < back; front++) {
            int stop = queue[front];
            int distance = distances[stop] + 1;
            int vacated = timeline.tail() + Math.max(arrival - distance, 0);
            for (int slot = width * stop; slot < width * (stop + 1); slot++) {
                int entry = entries[slot];
                if (distances[entry] == FAR
                        && timeline.visits[entry] < vacated
                        && (!tidy || timeline.isTidy(entry, stop, vacated))) {
                    distances[entry] = distance;
                    queue[back++] = entry;
                }
            }
        }
    }

    void clear() {
        Arrays.fill(distances, FAR);
    }
}
