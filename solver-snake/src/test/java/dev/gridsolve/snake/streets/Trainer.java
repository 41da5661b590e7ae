package dev.gridsolve.snake.streets;

import dev.gridsolve.grid.Size;
import dev.gridsolve.random.SplitMix;
import dev.gridsolve.search.Budget;
import dev.gridsolve.snake.cycle.Cycle;
import dev.gridsolve.snake.model.Arena;
import dev.gridsolve.snake.model.Policy;
import dev.gridsolve.snake.model.SnakeState;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Learns one board's lines of {@code weights.tsv} by policy iteration: each round plays games with the weights so far,
 * then fits new ones to all the games played. Arguments: SIDE ROUNDS GAMES_PER_ROUND TRIALS.
 */
public final class Trainer {
    /** Far from the seeds that anyone measures with. */
    private final SplitMix foods = new SplitMix(1L << 40);

    private final Arena board;
    private final int trials;
    private final Cycle cycle;
    private final Timeline timeline;
    private final ValueFunction value;
    private final QueueWait flood;
    private final List<WeightFit.Episode> games = new ArrayList<>();
    private ValueWeights weights;

    Trainer(int side, int trials, ValueWeights weights) {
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

    /** One round. Returns the mean moves of its games. */
    double playAndFit(int count) {
        long moves = 0;
        for (int game = 0; game < count; game++) {
            moves += play();
        }
        weights = new WeightFit(games).fit();
        return (double) moves / count;
    }

    /** Plays one game with the weights so far, and returns its moves. */
    private long play() {
        Budget budget = Budget.unlimited();
        Policy policy = new StreetPilot(cycle, weights, new Pace(trials, Float.MAX_VALUE, budget), budget);
        SnakeState state = new SnakeState(
                board, board.cell(board.size().height() / 2, board.size().width() / 2));
        WeightFit.Episode game = new WeightFit.Episode(new float[board.area() - 1][], new float[board.area() - 1]);
        games.add(game);
        long total = 0;
        for (int food = 0; state.freeCount() > 0; food++) {
            state.placeFood(foods.nextInt(state.freeCount()));
            timeline.load(StreetPilot.body(cycle, state));
            game.features()[food] = measure();
            float badLuck = badLuck(state);
            int moves = 1;
            while (!state.advance(policy.move(state))) {
                moves++;
            }
            game.moves()[food] = moves - badLuck;
            total += moves;
        }
        return total;
    }

    /** The forecast is linear in the weights, so a weight of 1 among zeros gives that feature. */
    private float[] measure() {
        float[] features = new float[Feature.COUNT];
        for (int feature = 0; feature < features.length; feature++) {
            float[] unit = new float[Feature.COUNT];
            unit[feature] = 1;
            value.prepare(unit, timeline.length(), true);
            features[feature] = value.forecast(Float.POSITIVE_INFINITY);
        }
        return features;
    }

    /** How much farther off the food fell than usual. That is zero on average, so leaving it out only cuts noise. */
    private float badLuck(SnakeState state) {
        return flood.movesTo(state.food()) - flood.price(new MeanWait.Tariff(1, 0, 0), Float.POSITIVE_INFINITY);
    }
}
