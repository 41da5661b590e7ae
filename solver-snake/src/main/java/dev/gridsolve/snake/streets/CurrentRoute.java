package dev.gridsolve.snake.streets;

import static dev.gridsolve.snake.streets.Streets.FORKS;

import dev.gridsolve.random.SplitMix;

/** The route that a search is varying. Its stops have the indices that they have on the timeline. */
final class CurrentRoute {
    /** For each stop, its index in the draft, or 0. */
    final int[] indices;

    private final Streets streets;
    private final Timeline timeline;
    private final int[] stops;
    /** The indices at which the street's other exit is clear. */
    private final int[] forks;

    private int forkCount;
    private int start;
    private int end;
    /** The timeline agrees with the draft below this index. */
    private int agreed;

    CurrentRoute(Streets streets, Timeline timeline) {
        this.streets = streets;
        this.timeline = timeline;
        indices = new int[timeline.visits.length];
        stops = new int[timeline.stops.length];
        forks = new int[timeline.stops.length];
    }

    /** Becomes empty, after the body that the timeline holds. */
    void reset() {
        forget();
        start = timeline.size();
        end = start;
        agreed = start;
    }

    /** Becomes the route that is on the timeline. */
    void adopt() {
        forget();
        end = timeline.size();
        agreed = end;
        for (int index = start; index < end; index++) {
            int stop = timeline.stops[index];
            stops[index] = stop;
            indices[stop] = index;
            int slot = FORKS * timeline.stops[index - 1];
            int visit = timeline.visits[streets.exits[streets.exits[slot] == stop ? slot + 1 : slot]];
            if (visit <= index - start || (visit > index && visit < end)) {
                forks[forkCount++] = index;
            }
        }
    }

    int start() {
        return start;
    }

    int end() {
        return end;
    }

    int stop(int index) {
        return stops[index];
    }

    /** A random index at which the draft could go another way, by the streets or by any means. */
    int pickFork(SplitMix random, boolean byStreet) {
        return byStreet && forkCount > 0 ? forks[random.nextInt(forkCount)] : start + random.nextInt(end - start);
    }

    /** Makes the timeline the draft, up to an index. */
    void rewind(int size) {
        timeline.cutTo(Math.min(agreed, size));
        while (timeline.size() < size) {
            timeline.push(stops[timeline.size()]);
        }
        agreed = size;
    }

    /** Goes on from an index for as long as the way is clear, and returns the last index reached. */
    int follow(int fromIndex, int food, int maxSize) {
        int index = fromIndex;
        while (index + 1 < end
                && timeline.size() < maxSize
                && stops[index] != food
                && timeline.isClear(stops[index + 1])) {
            timeline.push(stops[++index]);
        }
        return index;
    }

    private void forget() {
        for (int index = start; index < end; index++) {
            indices[stops[index]] = 0;
        }
        forkCount = 0;
    }
}
