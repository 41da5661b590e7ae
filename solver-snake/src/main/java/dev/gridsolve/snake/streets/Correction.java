package dev.gridsolve.snake.streets;

import dev.gridsolve.snake.cycle.Cycle;
import dev.gridsolve.snake.model.Arena;

/**
 * What the {@link ValueFunction}'s sum of prices misses, as a neural network foretells it. One network serves many
 * sizes, so lengths go in as shares of the board's side.
 */
final class Correction {
    private static final int MAX_SIDE = 35;
    private static final int FILL_KNOTS = 5;

    // Where each group of inputs starts. The first is the value function's own waits and layout.
    private static final int PROFILE = ValueFunction.PATTERNS;
    private static final int FILL = PROFILE + BodyProfile.FEATURES;
    private static final int BOARD = FILL + FILL_KNOTS;
    static final int INPUTS = BOARD + 7;

    private final Streets streets;
    private final Timeline timeline;
    private final Perceptron network;
    private final BodyProfile profile;
    private final float[] inputs = new float[INPUTS];

    Correction(Streets streets, Timeline timeline, Perceptron network) {
        this.streets = streets;
        this.timeline = timeline;
        this.network = network;
        profile = new BodyProfile(streets, timeline);
    }

    /** The network was learned on open boards of about these sizes that do not wrap, and is not trusted on others. */
    static boolean suits(Streets streets) {
        Arena board = streets.board;
        return !board.wraps()
                && board.area() == board.size().width() * board.size().height()
                && streets.side <= MAX_SIDE;
    }

    /** The moves that an output of 1 stands for: about the spread of what one food costs. */
    static float unit(int length, int area) {
        return 0.005f * area + 0.12f * length * (area - length) / area;
    }

    /** For the snake at the end of the timeline, given its {@linkplain ValueFunction#outline outline}. */
    float moves(float[] outline) {
        return unit(timeline.length(), streets.board.area()) * network.evaluate(inputs(outline));
    }

    float[] inputs(float[] outline) {
        float perSide = 1f / streets.side;
        for (int feature = 0; feature < PROFILE; feature++) {
            inputs[feature] = outline[feature] * perSide;
        }
        profile.measure(inputs, PROFILE);
        float fill = (float) timeline.length() / streets.board.area();
        for (int knot = 0; knot < FILL_KNOTS; knot++) {
            inputs[FILL + knot] = Math.max(0, 1 - Math.abs(fill * (FILL_KNOTS - 1) - knot));
        }
        inputs[BOARD] = perSide;
        // Only the seams and the spare of an odd board tell one corner from another.
        Cycle cycle = streets.cycle;
        float odd = cycle.spare() == Cycle.NONE ? 0 : perSide;
        int tail = timeline.stops[timeline.tail()];
        int twinLife = timeline.visits[cycle.stopOf(cycle.spare())] - timeline.tail();
        inputs[BOARD + 1] = odd;
        inputs[BOARD + 2] = odd * perSide * Math.max(0, twinLife);
        inputs[BOARD + 3] = odd * streets.across[timeline.head()];
        inputs[BOARD + 4] = odd * streets.down[timeline.head()];
        inputs[BOARD + 5] = odd * streets.across[tail];
        inputs[BOARD + 6] = odd * streets.down[tail];
        return inputs;
    }
}
