package dev.gridsolve.snake.streets;

import dev.gridsolve.grid.Size;
import dev.gridsolve.random.SplitMix;
import dev.gridsolve.search.Budget;
import dev.gridsolve.snake.cycle.Cycle;
import dev.gridsolve.snake.model.Arena;
import dev.gridsolve.snake.model.Policy;
import dev.gridsolve.snake.model.SnakeState;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;

/**
 * Learns one board's lines of {@code weights.tsv} by policy iteration: each round plays games with the weights so far,
 * then fits new ones to all the games played. Arguments: SIDE ROUNDS GAMES_PER_ROUND TRIALS.
 */
public final class Trainer {
    /** Far from the seeds that anyone measures with. */
    private final SplitMix foods = new SplitMix(1L << 40);

    private static final float EARLY_LUCK = 2.1f;
    private static final float LATE_LUCK = 0.6f;

    private final int side;
    private final Arena board;
    private final int trials;
    private final Cycle cycle;
    private final Timeline timeline;
    private final ValueFunction value;
    private final QueueWait flood;
    private final List<WeightFit.Episode> games = new ArrayList<>();
    private ValueWeights weights;

    Trainer(int side, int trials, ValueWeights weights) {
        this.side = side;
        this.trials = trials;
        this.weights = weights;
        board = new Arena(new Size(side, side), cell -> false);
        cycle = Cycle.find(board, Budget.unlimited()).orElseThrow();
        Streets streets = new Streets(cycle);
        timeline = new Timeline(streets);
        value = new ValueFunction(streets, timeline);
        flood = new QueueWait(streets, timeline);
    }

    public static void main(String[] args) {
        int side = Integer.parseInt(args[0]);
        Trainer trainer = new Trainer(side, Integer.parseInt(args[3]), ValueWeights.learned(side * side));
        for (int round = 0; round < Integer.parseInt(args[1]); round++) {
            System.err.printf(Locale.ROOT, "mean moves %.1f%n", trainer.playAndFit(Integer.parseInt(args[2])));
        }
        for (Feature feature : Feature.values()) {
            System.out.print(side + "\t" + feature);
            for (int stage = 0; stage < ValueWeights.STAGES; stage++) {
                float fill = (float) stage / (ValueWeights.STAGES - 1);
                System.out.printf(Locale.ROOT, "\t%.2f", feature.of(trainer.weights.at(fill)));
            }
            System.out.println();
        }
    }

    /** One round. Returns the mean moves of its games, less their bad luck. */
    double playAndFit(int count) {
        double moves = 0;
        for (int game = 0; game < count; game++) {
            moves += play();
        }
        weights = temper(new WeightFit(games).fit());
        return moves / count;
    }

    /**
     * Least squares also credits a pattern with whatever tends to come with it, which a route that seeks the pattern
     * out does not get. These factors make up for that; they were found by playing with randomly scaled weights.
     */
    private static ValueWeights temper(ValueWeights fitted) {
        float[][] stages = new float[ValueWeights.STAGES][];
        for (int stage = 0; stage < stages.length; stage++) {
            float[] weights = fitted.at((float) stage / (stages.length - 1));
            for (Feature feature : EnumSet.range(Feature.HEAD_EARLY, Feature.HEAD_ROOT)) {
                feature.set(weights, 1.25f * feature.of(weights));
            }
            for (Feature feature : EnumSet.range(Feature.CONTACT_SOON, Feature.STRAIGHT_LIFE)) {
                feature.set(weights, 0.88f * feature.of(weights));
            }
            stages[stage] = weights;
        }
        return new ValueWeights(stages);
    }

    /** Plays one game with the weights so far, and returns its moves less their bad luck. */
    private double play() {
        Budget budget = Budget.unlimited();
        Policy policy = new StreetPilot(cycle, weights, new Pace(trials, Float.MAX_VALUE, budget), budget);
        SnakeState state = new SnakeState(
                board, board.cell(board.size().height() / 2, board.size().width() / 2));
        WeightFit.Episode game = new WeightFit.Episode(new float[board.area() - 1][], new float[board.area() - 1]);
        games.add(game);
        double total = 0;
        for (int food = 0; state.freeCount() > 0; food++) {
            state.placeFood(foods.nextInt(state.freeCount()));
            timeline.load(StreetPilot.body(cycle, state));
            game.features()[food] = value.features();
            float badLuck = badLuck(state);
            int moves = 1;
            while (!state.advance(policy.move(state))) {
                moves++;
            }
            game.moves()[food] = moves - badLuck;
            total += moves - badLuck;
        }
        return total;
    }

    /**
     * About how many more moves than usual the food's place costs. That is zero on average, so leaving it out only cuts
     * noise.
     */
    private float badLuck(SnakeState state) {
        WaitTally usual = new WaitTally(side).restart(Float.POSITIVE_INFINITY);
        flood.measure(timeline.size() - 1, 0, usual);
        WaitTally actual = new WaitTally(side);
        for (int moves = flood.movesTo(cycle.stopOf(state.food())); moves > 0; moves--) {
            actual.add(1, 1);
        }
        return EARLY_LUCK * (actual.early() - usual.early()) + LATE_LUCK * (actual.late() - usual.late());
    }
}
