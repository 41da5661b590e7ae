package dev.gridsolve.snake.streets;

import static dev.gridsolve.snake.streets.Streets.FORKS;

/**
 * The wait on any streets. It is the inner loop of the search, so unlike a plain flood it never branches on what it
 * finds.
 */
final class QueueWait implements MeanWait {
    /** Replaces the visit of a stop that the wave has come up to, and so bars it as a wall would. */
    private static final int TOUCHED = Timeline.WALL + 1;

    /** Pricing the wait takes about as long as a move of the wave. */
    private static final int MOVES_PER_TALLY = 4;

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
    public void measure(int source, int tail, WaitTally tally) {
        int free = streets.cycle.length() - (timeline.size() - tail);
        float shareOfOne = 1f / free;
        start(source);
        for (int moves = 0, left = free; left > 0; ) {
            int waiting = 0;
            for (int move = 0; move < MOVES_PER_TALLY; move++) {
                waiting += left;
                left -= advance(tail, moves++);
            }
            if (!tally.add(MOVES_PER_TALLY, waiting * shareOfOne / MOVES_PER_TALLY)) {
                return;
            }
        }
    }

    @Override
    public float work(float moves) {
        return queue.length / 8f;
    }

    /** The moves until the wave enters a stop. No route along the streets takes fewer. */
    int movesTo(int stop) {
        start(timeline.size() - 1);
        int moves = 0;
        while (visits[stop] != TOUCHED) {
            advance(timeline.tail(), moves++);
        }
        return Math.max(moves, timeline.visits[stop] - timeline.tail() + 1);
    }

    private void start(int source) {
        System.arraycopy(timeline.visits, 0, visits, 0, visits.length);
        queue[0] = timeline.stops[source];
        front = 0;
        back = 1;
    }

    /** Spreads the wave by a move, and returns how many free stops it entered. */
    private int advance(int tail, int movesMade) {
        int[] exits = streets.exits;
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
