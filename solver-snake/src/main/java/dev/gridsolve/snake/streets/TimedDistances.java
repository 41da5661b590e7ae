package dev.gridsolve.snake.streets;

import dev.gridsolve.graph.Digraph;
import dev.gridsolve.graph.Flood;

/** Distances to a goal, through the stops that will have been vacated by a snake that arrives at a given time. */
final class TimedDistances {
    /** The distance of a stop with no such way. */
    static final int FAR = 1 << 25;

    /** Whether it allows {@linkplain Timeline#isTidy tidy} steps only. */
    final boolean tidy;

    private final Timeline timeline;
    private final Flood flood;

    TimedDistances(Timeline timeline, boolean tidy) {
        this.tidy = tidy;
        this.timeline = timeline;
        flood = new Flood(timeline.visits.length);
    }

    /**
     * Measures the ways to a goal.
     *
     * @param entries for each stop, {@code width} stops from which it can be entered. Exits give the ways from the goal
     * @param arrival the move on which the snake is to arrive; 0 allows free stops only
     */
    void aim(int goal, int[] entries, int width, int arrival) {
        flood.startAt().reach(goal, 0);
        for (int stop = flood.next(); stop != Digraph.NONE; stop = flood.next()) {
            int distance = flood.entry(stop) + 1;
            int vacated = timeline.tail() + Math.max(arrival - distance, 0);
            for (int slot = width * stop; slot < width * (stop + 1); slot++) {
                int entry = entries[slot];
                if (timeline.visits[entry] < vacated && (!tidy || timeline.isTidy(entry, stop, vacated))) {
                    flood.reach(entry, distance);
                }
            }
        }
    }

    int distance(int stop) {
        return flood.reached(stop) ? flood.entry(stop) : FAR;
    }

    void clear() {
        flood.startAt();
    }
}
