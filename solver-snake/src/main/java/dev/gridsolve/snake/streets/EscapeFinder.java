package dev.gridsolve.snake.streets;

import static dev.gridsolve.snake.cycle.Cycle.NONE;
import static dev.gridsolve.snake.streets.Streets.FORKS;
import static dev.gridsolve.snake.streets.Streets.SIDES;

import dev.gridsolve.random.SplitMix;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Looks for an {@link Escape} by random walks, each barred from a stop that all the earlier ones share. */
final class EscapeFinder {
    private static final int MAX_WALKS = 100;
    private static final int MAX_DEAD_ENDS = 16;
    private static final int DEAD_ENDS_PER_STRAY = 4;
    private static final int RETREAT_PER_DEAD_END = 4;

    private final Streets streets;
    private final Timeline timeline;
    private final SplitMix random;
    private final boolean[] marked;
    private int walksLeft;

    EscapeFinder(Streets streets, Timeline timeline, SplitMix random) {
        this.streets = streets;
        this.timeline = timeline;
        this.random = random;
        marked = new boolean[timeline.visits.length];
    }

    /** An escape for the snake at the end of the timeline, which is left as it was. Null proves nothing. */
    @Nullable
    Escape find() {
        walksLeft = MAX_WALKS;
        return prove();
    }

    private @Nullable Escape prove() {
        if (timeline.movesToStreets() == 0) {
            return Escape.NEEDLESS;
        }
        int[] first = walk(NONE);
        if (first == null) {
            return null;
        }
        List<int[]> walks = new ArrayList<>(List.of(first));
        List<SafeRoute> meals = new ArrayList<>();
        int[] shared = Arrays.stream(first).filter(this::mayHoldFood).toArray();
        while (shared.length > 0) {
            int food = shared[0];
            mark(shared, true);
            int[] other = walk(food);
            mark(shared, false);
            if (other != null) {
                walks.add(other);
                mark(other, true);
                shared = Arrays.stream(shared).filter(stop -> marked[stop]).toArray();
                mark(other, false);
            } else {
                SafeRoute meal = meal(first, food);
                if (meal == null) {
                    return null;
                }
                meals.add(meal);
                shared = Arrays.stream(shared).filter(stop -> stop != food).toArray();
            }
        }
        return new Escape(walks, meals);
    }

    /** The start of a walk as a route to food that it cannot avoid, if the snake is safe after eating that. */
    private @Nullable SafeRoute meal(int[] walk, int food) {
        int start = timeline.size();
        do {
            timeline.push(walk[timeline.size() - start]);
        } while (timeline.head() != food);
        timeline.grow(1);
        Escape escape = prove();
        timeline.grow(-1);
        SafeRoute meal = escape == null ? null : new SafeRoute(timeline.from(start), true, escape);
        timeline.cutTo(start);
        return meal;
    }

    /** The twin stop can always be passed by the cell that has no food. */
    private boolean mayHoldFood(int stop) {
        return timeline.visits[stop] < timeline.tail() && !streets.cycle.isTwin(stop);
    }

    /** Keeps to the streets until the body lies along them. At a dead end it backs up, or now and then strays. */
    private int @Nullable [] walk(int barred) {
        if (walksLeft-- <= 0 || timeline.size() + 2 * streets.cycle.length() > timeline.stops.length) {
            return null;
        }
        int start = timeline.size();
        int end = start + timeline.movesToStreets();
        int deadEnds = 0;
        while (timeline.size() < end && deadEnds < MAX_DEAD_ENDS && end - start <= 2 * streets.cycle.length()) {
            int next = choose(streets.exits, FORKS, barred);
            if (next != NONE) {
                timeline.push(next);
                continue;
            }
            boolean strays = ++deadEnds % DEAD_ENDS_PER_STRAY == 0 || timeline.size() == start;
            next = strays ? choose(streets.neighbours, SIDES, barred) : NONE;
            if (next != NONE) {
                timeline.push(next);
            } else {
                timeline.cutTo(Math.max(start, timeline.size() - 1 - random.nextInt(RETREAT_PER_DEAD_END * deadEnds)));
            }
            end = timeline.size() + timeline.movesToStreets();
        }
        int[] walk = timeline.size() == end ? timeline.from(start) : null;
        timeline.cutTo(start);
        return walk;
    }

    /** A random stop that is clear, and not marked if there is a choice. */
    private int choose(int[] ways, int width, int barred) {
        int offset = random.nextInt(width);
        int choice = NONE;
        for (int way = 0; way < width; way++) {
            int next = ways[width * timeline.head() + (way + offset) % width];
            if (next != barred && timeline.isClear(next) && (choice == NONE || marked[choice])) {
                choice = next;
            }
        }
        return choice;
    }

    private void mark(int[] stops, boolean value) {
        for (int stop : stops) {
            marked[stop] = value;
        }
    }
}
