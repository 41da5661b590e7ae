package dev.gridsolve.snake.streets;

import java.util.Arrays;
import java.util.List;

/**
 * A proof that a snake which has strayed from the streets can get back on them, wherever the next food falls.
 *
 * @param walks each ends with the whole body along the streets, if it meets no food
 * @param meals a safe route to each free stop that lies on all the walks
 */
record Escape(List<int[]> walks, List<SafeRoute> meals) {
    /** For a snake that is on the streets. */
    static final Escape NEEDLESS = new Escape(List.of(), List.of());

    boolean isNeeded() {
        return !walks.isEmpty();
    }

    /** The way out for food at this stop. */
    SafeRoute given(int food) {
        for (int[] walk : walks) {
            if (Arrays.stream(walk).noneMatch(stop -> stop == food)) {
                return new SafeRoute(walk, false, NEEDLESS);
            }
        }
        return meals.stream().filter(meal -> meal.end() == food).findFirst().orElseThrow();
    }
}
