package dev.gridsolve.snake.streets;

import dev.gridsolve.snake.streets.MeanWait.Tariff;

/** Foretells, up to a constant, how many moves the rest of the game takes from the snake at the end of a timeline. */
final class ValueFunction {
    private final MeanWait flood;
    private final BodyPatterns patterns;
    private final float fade;
    private Tariff tariff = new Tariff(0, 0, 0);
    private float wait;

    ValueFunction(Streets streets, Timeline timeline) {
        fade = 0.5f / streets.side;
        flood = streets.isLattice()
                ? new BitboardWait(streets.cycle.blocks(), timeline)
                : new QueueWait(streets, timeline);
        patterns = new BodyPatterns(streets, timeline);
    }

    /** Call when the timeline holds a new body, with the length at which it will be appraised. */
    void prepare(float[] weights, int length, boolean mayStray) {
        tariff = new Tariff(Feature.WAIT.of(weights), Feature.EARLY_WAIT.of(weights), fade);
        flood.prepare();
        patterns.prepare(weights, length, mayStray);
    }

    /** The forecast, or infinity if it is over the bound. */
    float forecast(float bound) {
        float shape = patterns.price();
        wait = flood.price(tariff, bound - shape);
        return shape + wait;
    }

    float floodWork(float moves) {
        return flood.work(moves);
    }

    /** The part of the last forecast that is the wait for the next food. */
    float lastWait() {
        return wait;
    }
}
