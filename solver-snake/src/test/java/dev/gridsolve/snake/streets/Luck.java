package dev.gridsolve.snake.streets;

import dev.gridsolve.snake.cycle.Cycle;

/**
 * How well or badly each food fell. Every measure of that is zero on average, so taking any multiple of it off the moves
 * leaves their mean alone, and the right multiple cuts their noise: they are control variates.
 */
final class Luck {
    private static final int MEASURES = 4;
    private static final int STAGES = 16;
    private static final int SWEEPS = 20;

    private Luck() {}

    /** The early and late moves of the food's wait, and whether it is on the spare and for how long, less their means. */
    static float[] measure(Streets streets, Timeline timeline, QueueWait flood, int food) {
        WaitTally usual = new WaitTally(streets.side).restart(Float.POSITIVE_INFINITY);
        flood.measure(timeline.size() - 1, 0, usual);
        WaitTally own = waitFor(streets, flood, food);
        float[] luck = {own.early() - usual.early(), own.late() - usual.late(), 0, 0};
        int spare = streets.cycle.spare();
        if (spare != Cycle.NONE) {
            WaitTally onSpare = waitFor(streets, flood, spare);
            float chance = 1f / (streets.board.area() - timeline.length());
            boolean isCovered = timeline.visits[streets.cycle.stopOf(spare)] >= 0;
            luck[0] -= chance * (onSpare.early() - usual.early());
            luck[1] -= chance * (onSpare.late() - usual.late());
            luck[2] = isCovered ? (streets.cycle.isTwin(streets.cycle.stopOf(food)) ? 1 : 0) - chance : 0;
            luck[3] = luck[2] * onSpare.late();
        }
        return luck;
    }

    /** Takes from the moves the multiples that best explain some errors, stage by stage. All are by meal and game. */
    static void remove(float[][][] luck, float[][] errors, float[][] moves) {
        for (int stage = 0; stage < STAGES; stage++) {
            int from = stage * moves.length / STAGES;
            int to = (stage + 1) * moves.length / STAGES;
            for (int step = 0; step < SWEEPS * MEASURES; step++) {
                int measure = step % MEASURES;
                double product = 0;
                double square = 1e-6;
                for (int meal = from; meal < to; meal++) {
                    for (int game = 0; game < moves[meal].length; game++) {
                        product += luck[meal][game][measure] * errors[meal][game];
                        square += luck[meal][game][measure] * luck[meal][game][measure];
                    }
                }
                for (int meal = from; meal < to; meal++) {
                    for (int game = 0; game < moves[meal].length; game++) {
                        float explained = (float) (product / square) * luck[meal][game][measure];
                        errors[meal][game] -= explained;
                        moves[meal][game] -= explained;
                    }
                }
            }
        }
    }

    private static WaitTally waitFor(Streets streets, QueueWait flood, int food) {
        WaitTally tally = new WaitTally(streets.side);
        for (int moves = flood.movesTo(streets.cycle.stopOf(food)); moves > 0; moves--) {
            tally.add(1, 1);
        }
        return tally;
    }
}
