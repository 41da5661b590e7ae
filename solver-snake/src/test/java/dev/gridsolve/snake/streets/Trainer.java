package dev.gridsolve.snake.streets;

import dev.gridsolve.grid.Size;
import dev.gridsolve.random.SplitMix;
import dev.gridsolve.search.Budget;
import dev.gridsolve.snake.cycle.Cycle;
import dev.gridsolve.snake.cycle.OddEndgame;
import dev.gridsolve.snake.model.Arena;
import dev.gridsolve.snake.model.Policy;
import dev.gridsolve.snake.model.SnakeState;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Learns one board's lines of {@code weights.tsv} by policy iteration. It starts from the weights that the board has
 * now. Each round plays games, then fits new weights to all the games played. Arguments: SIDE ROUNDS GAMES_PER_ROUND
 * TRIALS SEED.
 */
public final class Trainer {
    private static final float EARLY_LUCK = 2.1f;
    private static final float LATE_LUCK = 0.6f;

    // A pattern is credited with whatever tends to come with it, which a route that seeks the pattern out does not get.
    // These factors make up for that; they were found by playing with randomly scaled weights.
    private static final float TRUST_IN_WAITS = 1.25f;
    private static final float TRUST_IN_SHAPES = 0.8f;

    private final SplitMix foods;
    private final int side;
    private final Arena board;
    private final int trials;
    private final Cycle cycle;
    private final Timeline timeline;
    private final ValueFunction value;
    private final QueueWait flood;
    private final WeightFit fit;
    private float[][] stages = new float[ValueWeights.STAGES][];

    Trainer(int side, int trials, long seed, ValueWeights start) {
        this.side = side;
        this.trials = trials;
        foods = new SplitMix(seed);
        board = new Arena(new Size(side, side), cell -> false);
        cycle = Cycle.find(board, Budget.unlimited()).orElseThrow();
        Streets streets = new Streets(cycle);
        timeline = new Timeline(streets);
        value = new ValueFunction(streets, timeline, start);
        flood = new QueueWait(streets, timeline);
        Arrays.setAll(stages, stage -> start.at((float) stage / (stages.length - 1)));
        fit = new WeightFit(board.area() - 1, scale(stages, 1 / TRUST_IN_WAITS, 1 / TRUST_IN_SHAPES));
    }

    public static void main(String[] args) {
        int side = Integer.parseInt(args[0]);
        Trainer trainer = new Trainer(
                side, Integer.parseInt(args[3]), Long.parseLong(args[4]), ValueWeights.learned(side * side));
        for (int round = 0; round < Integer.parseInt(args[1]); round++) {
            System.err.printf(Locale.ROOT, "mean moves %.1f%n", trainer.play(Integer.parseInt(args[2])));
            trainer.learn();
        }
        for (int stage = 0; stage < ValueWeights.STAGES; stage++) {
            System.out.print(side + "\t" + stage);
            for (float weight : trainer.stages[stage]) {
                System.out.print("\t" + Math.round(weight / ValueWeights.UNIT));
            }
            System.out.println();
        }
    }

    /** Plays a round, and returns the mean moves of its games, less their bad luck. */
    double play(int games) {
        List<WeightFit.Episode> round =
                Stream.generate(this::playGame).limit(games).toList();
        double moves = 0;
        for (WeightFit.Episode game : round) {
            for (float toOneFood : game.moves()) {
                moves += toOneFood;
            }
        }
        fit.add(round);
        return moves / games;
    }

    void learn() {
        stages = scale(fit.fit(), TRUST_IN_WAITS, TRUST_IN_SHAPES);
    }

    private static float[][] scale(float[][] stages, float waits, float shapes) {
        float[][] scaled = new float[stages.length][ValueFunction.FEATURES];
        for (int stage = 0; stage < stages.length; stage++) {
            for (int feature = 0; feature < ValueFunction.FEATURES; feature++) {
                scaled[stage][feature] = stages[stage][feature] * (feature < ValueFunction.LAYOUT ? waits : shapes);
            }
        }
        return scaled;
    }

    private WeightFit.Episode playGame() {
        Budget budget = Budget.unlimited();
        Policy policy =
                new StreetPilot(cycle, new ValueWeights(stages), new Pace(trials, Float.MAX_VALUE, budget), budget);
        SnakeState state = new SnakeState(
                board, board.cell(board.size().height() / 2, board.size().width() / 2));
        WeightFit.Episode game = new WeightFit.Episode(new float[board.area() - 1][], new float[board.area() - 1]);
        for (int food = 0; state.freeCount() > 0; food++) {
            state.placeFood(foods.nextInt(state.freeCount()));
            // The endgame of an odd board leaves the streets, and asks for no forecast.
            boolean isForecast = !OddEndgame.isDue(cycle, state);
            if (isForecast) {
                timeline.load(StreetPilot.body(cycle, state));
            }
            game.features()[food] = isForecast ? value.features() : new float[ValueFunction.FEATURES];
            float badLuck = isForecast ? badLuck(state) : 0;
            int moves = 1;
            while (!state.advance(policy.move(state))) {
                moves++;
            }
            game.moves()[food] = moves - badLuck;
        }
        return game;
    }

    /**
     * About how many more moves than usual the food's place costs. That is zero on average, so leaving it out only cuts
     * noise.
     */
    private float badLuck(SnakeState state) {
        WaitTally usual = new WaitTally(side).restart(Float.POSITIVE_INFINITY);
        flood.measure(timeline.size() - 1, 0, usual);
        float onSpare = cycle.spare() == Cycle.NONE ? 0 : price(waitFor(cycle.spare())) - price(usual);
        return price(waitFor(state.food())) - price(usual) - onSpare / state.freeCount();
    }

    private WaitTally waitFor(int food) {
        WaitTally tally = new WaitTally(side);
        for (int moves = flood.movesTo(cycle.stopOf(food)); moves > 0; moves--) {
            tally.add(1, 1);
        }
        return tally;
    }

    private static float price(WaitTally wait) {
        return EARLY_LUCK * wait.early() + LATE_LUCK * wait.late();
    }
}
