package dev.gridsolve.snake.streets;

import dev.gridsolve.grid.Size;
import dev.gridsolve.random.SplitMix;
import dev.gridsolve.search.Budget;
import dev.gridsolve.snake.cycle.Cycle;
import dev.gridsolve.snake.cycle.OddEndgame;
import dev.gridsolve.snake.model.Arena;
import dev.gridsolve.snake.model.SnakeState;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A game of self-play on an open square, up to the endgame of an odd one. Two searches with randomly scaled weights
 * look for each food, and chance decides whose route is taken.
 */
record TrainingGame(int side, List<Meal> meals) implements Serializable {
    /**
     * One food.
     *
     * @param route the stops by which the snake got there
     * @param rival those by which it might as well have gone; empty if there was no choice
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Meal(int food, int[] route, int[] rival) implements Serializable {}

    private static final int SEARCHERS = 4;

    /** The weights that are scaled together start at these features. */
    private static final int[] GROUPS = {
        0, 1, ValueFunction.TAIL, ValueFunction.LAYOUT, ValueFunction.PATTERNS, ValueFunction.FEATURES
    };

    static Streets streets(int side) {
        return new Streets(Cycle.find(new Arena(new Size(side, side), cell -> false), Budget.unlimited())
                .orElseThrow());
    }

    static int start(Streets streets) {
        return streets.board.cell(streets.side / 2, streets.side / 2);
    }

    /** The network may be null. */
    static TrainingGame play(Streets streets, ValueWeights weights, Perceptron network, int trials, SplitMix random) {
        RouteAnnealer[] searchers = new RouteAnnealer[SEARCHERS];
        Arrays.setAll(searchers, i -> new RouteAnnealer(streets, jitter(weights, random), network, Budget.unlimited()));
        Cycle cycle = streets.cycle;
        SnakeState state = new SnakeState(streets.board, start(streets));
        Escape escape = Escape.NEEDLESS;
        List<Meal> meals = new ArrayList<>();
        while (state.freeCount() > 0 && !OddEndgame.isDue(cycle, state)) {
            state.placeFood(random.nextInt(state.freeCount()));
            int food = state.food();
            int stop = cycle.stopOf(food);
            int first = random.nextInt(SEARCHERS);
            int second = (first + 1 + random.nextInt(SEARCHERS - 1)) % SEARCHERS;
            int[] body = StreetPilot.body(cycle, state);
            SafeRoute route = searchers[first].search(body, stop, !escape.isNeeded(), trials);
            SafeRoute rival = searchers[second].search(body, stop, !escape.isNeeded(), trials);
            boolean hasChoice = route != null && rival != null && !Arrays.equals(route.stops(), rival.stops());
            route = route != null ? route : escape.given(cycle.isTwin(stop) ? Cycle.NONE : stop);
            int[] stops = follow(route, cycle, state);
            if (!route.eats()) {
                route = searchers[first].search(StreetPilot.body(cycle, state), stop, true, trials);
                stops = IntStream.concat(Arrays.stream(stops), Arrays.stream(follow(route, cycle, state)))
                        .toArray();
            }
            escape = route.escape();
            meals.add(new Meal(food, stops, hasChoice ? rival.stops() : new int[0]));
        }
        return new TrainingGame(streets.side, meals);
    }

    int moves() {
        return meals.stream().mapToInt(meal -> meal.route.length).sum();
    }

    private static int[] follow(SafeRoute route, Cycle cycle, SnakeState state) {
        for (int move = 0; move < route.stops().length; move++) {
            state.advance(cycle.board().direction(state.head(), route.cell(move, cycle, state.food())));
        }
        return route.stops();
    }

    private static ValueWeights jitter(ValueWeights weights, SplitMix random) {
        float[][] stages = weights.stages();
        for (int group = 1; group < GROUPS.length; group++) {
            float factor = (float) Math.exp(random.nextDouble() - 0.5);
            for (float[] stage : stages) {
                for (int feature = GROUPS[group - 1]; feature < GROUPS[group]; feature++) {
                    stage[feature] *= factor;
                }
            }
        }
        return new ValueWeights(stages);
    }
}
