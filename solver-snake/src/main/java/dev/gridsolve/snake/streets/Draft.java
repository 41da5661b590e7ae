package dev.gridsolve.snake.streets;

import static dev.gridsolve.snake.streets.Streets.FORKS;

import dev.gridsolve.random.SplitMix;

/** The route that a search is varying. Its stops have the indices that they have on the trail. */
final class Draft {
    /** For each stop, its index in the draft, or 0. */
    final int[] indices;

    private final Streets streets;
    private final Trail trail;
    private final int[] stops;
    /** The indices at which the street's other exit is clear. */
    private final int[] forks;

    private int forkCount;
    private int start;
    private int end;
    /** The trail agrees with the draft below this index. */
    private int agreed;

    Draft(Streets streets, Trail trail) {
        this.streets = streets;
        this.trail = trail;
        indices = new int[trail.visits.length];
        stops = new int[trail.stops.length];
        forks = new int[trail.stops.length];
    }

    /** Becomes empty, after the body that the trail holds. */
    void reset() {
        forget();
        start = trail.size();
        end = start;
        agreed = start;
    }

    /** Becomes the route that is on the trail. */
    void adopt() {
        forget();
        end = trail.size();
        agreed = end;
        for (int index = start; index < end; index++) {
            int stop = trail.stops[index];
            stops[index] = stop;
            indices[stop] = index;
            int slot = FORKS * trail.stops[index - 1];
            int visit = trail.visits[streets.exits[streets.exits[slot] == stop ? slot + 1 : slot]];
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

    /** Makes the trail the draft, up to an index. */
    void rewind(int size) {
        trail.cutTo(Math.min(agreed, size));
        while (trail.size() < size) {
            trail.push(stops[trail.size()]);
        }
        agreed = size;
    }

    /** Goes on from an index for as long as the way is clear, and returns the last index reached. */
    int follow(int fromIndex, int food, int maxSize) {
        int index = fromIndex;
        while (index + 1 < end && trail.size() < maxSize && stops[index] != food && trail.isClear(stops[index + 1])) {
            trail.push(stops[++index]);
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
