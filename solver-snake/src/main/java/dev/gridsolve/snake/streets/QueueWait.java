package dev.gridsolve.snake.streets;

import static dev.gridsolve.snake.streets.Streets.FORKS;

/** The wait on any streets. It is the inner loop of the search, so unlike a plain flood it never branches on what it finds. */
final class QueueWait implements MeanWait {
    /** Replaces the visit of a stop that the wave has come up to, and so bars it as a wall would. */
    private static final int TOUCHED = Timeline.WALL + 1;

    private final Streets streets;
    private final Timeline timeline;
    private final int[] visits;
    private final int[] queue;
    private int front;
    private int back;

    QueueWait(Streets streets, Timeline timeline) {
        this.streets = streets;
        this.timeline = timeline;
        visits = new int[timeline.visits.length];
        queue = new int[streets.cycle.length() + 2];
    }

    @Override
    public void prepare() {}

    @Override
    public float price(Tariff tariff, float bound) {
        int free = streets.cycle.length() - timeline.length();
        start();
        float total = 0;
        for (int moves = 0, left = free; left > 0; moves++) {
            total += tariff.at(moves) * left;
            if (total > bound * free) {
                return Float.POSITIVE_INFINITY;
            }
            left -= advance(moves);
        }
        return free > 0 ? total / free : 0;
    }

    @Override
    public float work(float moves) {
        return queue.length / 8f;
    }

    /** The moves until the wave enters a stop. No route along the streets takes fewer. */
    int movesTo(int stop) {
        start();
        int moves = 0;
        while (visits[stop] != TOUCHED) {
            advance(moves++);
        }
        return Math.max(moves, timeline.visits[stop] - timeline.tail() + 1);
    }

    private void start() {
        System.arraycopy(timeline.visits, 0, visits, 0, visits.length);
        queue[0] = timeline.head();
        front = 0;
        back = 1;
    }

    /** Spreads the wave by a move, and returns how many free stops it entered. */
    private int advance(int movesMade) {
        int[] exits = streets.exits;
        int tail = timeline.tail();
        int vacating = tail + movesMade;
        int end = back;
        int added = back;
        if (vacating < timeline.size() && visits[timeline.stops[vacating]] == TOUCHED) {
            queue[added++] = timeline.stops[vacating];
        }
        int entered = 0;
        for (int index = front; index < end; index++) {
            int slot = FORKS * queue[index];
            for (int fork = 0; fork < FORKS; fork++) {
                int next = exits[slot + fork];
                int visit = visits[next];
                visits[next] = TOUCHED;
                queue[added] = next;
                added += (visit - vacating - 1) >>> 31;
                entered += (visit - tail) >>> 31;
            }
        }
        front = end;
        back = added;
        return entered;
    }
}
