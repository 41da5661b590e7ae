package dev.gridsolve.snake.streets;

import dev.gridsolve.search.Budget;
import dev.gridsolve.snake.Board;
import dev.gridsolve.snake.Effort;
import dev.gridsolve.snake.Position;
import dev.gridsolve.snake.Snake;
import dev.gridsolve.snake.SnakeAgent;
import dev.gridsolve.snake.cycle.Cycle;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Learns one board's lines of {@code weights.tsv} by policy iteration: each round plays games with the weights so far,
 * then fits new ones to all the games played. Arguments: SIDE ROUNDS GAMES_PER_ROUND TRIALS.
 */
public final class Trainer implements SnakeAgent {
    /** Far from the seeds that anyone measures with. */
    private static final long FIRST_SEED = 1L << 40;

    private final Snake level;
    private final int trials;
    private final Cycle cycle;
    private final Trail trail;
    private final Appraiser appraiser;
    private final QueueFlood flood;
    private final List<WeightFit.Game> games = new ArrayList<>();
    private Weights weights;

    Trainer(int side, int trials, Weights weights) {
        this.trials = trials;
        this.weights = weights;
        level = Snake.open(side, side);
        cycle = Cycle.find(level.board(), Budget.unlimited()).orElseThrow();
        Streets streets = new Streets(cycle);
        trail = new Trail(streets);
        appraiser = new Appraiser(streets, trail);
        flood = new QueueFlood(streets, trail);
    }

    public static void main(String[] args) {
        int side = Integer.parseInt(args[0]);
        Trainer trainer = new Trainer(side, Integer.parseInt(args[3]), Weights.learned(side * side));
        for (int round = 0; round < Integer.parseInt(args[1]); round++) {
            System.err.printf(Locale.ROOT, "mean moves %.1f%n", trainer.playAndFit(Integer.parseInt(args[2])));
        }
        for (Feature feature : Feature.values()) {
            System.out.print(side + "\t" + feature);
            for (int stage = 0; stage < Weights.STAGES; stage++) {
                float fill = (float) stage / (Weights.STAGES - 1);
                System.out.printf(Locale.ROOT, "\t%.2f", feature.of(trainer.weights.at(fill)));
            }
            System.out.println();
        }
    }

    /** One round. Returns the mean moves of its games. */
    double playAndFit(int count) {
        long moves = 0;
        for (int game = 0; game < count; game++) {
            moves += level.withSeed(FIRST_SEED + games.size())
                    .solve(this, Budget.unlimited())
                    .orElseThrow()
                    .cost();
        }
        weights = new WeightFit(games).fit();
        return (double) moves / count;
    }

    @Override
    public String id() {
        return "trainer";
    }

    @Override
    public String summary() {
        return "the default agent, with a record of what it saw";
    }

    @Override
    public Pilot start(Board board, Effort effort, Budget budget) {
        Pilot pilot = new StreetPilot(cycle, weights, new Pace(trials, Float.MAX_VALUE, budget), budget);
        WeightFit.Game game = new WeightFit.Game(new float[board.area() - 1][], new float[board.area() - 1]);
        games.add(game);
        return position -> {
            int food = position.length() - 1;
            if (game.features()[food] == null) {
                trail.load(StreetPilot.body(cycle, position));
                game.features()[food] = measure();
                game.moves()[food] = -badLuck(position);
            }
            game.moves()[food]++;
            return pilot.move(position);
        };
    }

    /** The forecast is linear in the weights, so a weight of 1 among zeros gives that feature. */
    private float[] measure() {
        float[] features = new float[Feature.COUNT];
        for (int feature = 0; feature < features.length; feature++) {
            float[] unit = new float[Feature.COUNT];
            unit[feature] = 1;
            appraiser.prepare(unit, trail.length(), true);
            features[feature] = appraiser.appraise(Float.POSITIVE_INFINITY);
        }
        return features;
    }

    /** How much farther off the food fell than usual. That is zero on average, so leaving it out only cuts noise. */
    private float badLuck(Position position) {
        return flood.movesTo(position.food()) - flood.price(new Flood.Tariff(1, 0, 0), Float.POSITIVE_INFINITY);
    }
}
