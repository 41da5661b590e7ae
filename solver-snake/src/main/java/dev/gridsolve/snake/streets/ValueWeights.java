package dev.gridsolve.snake.streets;

import java.util.Arrays;
import java.util.Map;
import java.util.NavigableMap;

/**
 * What each feature of the {@link ValueFunction} costs in future moves, on one board. The costs were learned by self-play
 * on a few square boards, at evenly spaced stages from empty to full, and are interpolated between both.
 */
final class ValueWeights {
    static final int STAGES = 9;

    private static final NavigableMap<Integer, float[][]> LEARNED_BY_SIDE = WeightTable.read("weights.tsv");

    private final float[][] stages;

    /** Takes the weights of each stage. */
    ValueWeights(float[][] stages) {
        this.stages = stages;
    }

    static ValueWeights learned(int area) {
        float side = Math.max(LEARNED_BY_SIDE.firstKey(), Math.min(LEARNED_BY_SIDE.lastKey(), (float) Math.sqrt(area)));
        Map.Entry<Integer, float[][]> below = LEARNED_BY_SIDE.floorEntry((int) side);
        Map.Entry<Integer, float[][]> above = LEARNED_BY_SIDE.ceilingEntry((int) Math.ceil(side));
        float share = side == below.getKey() ? 0 : (side - below.getKey()) / (above.getKey() - below.getKey());
        // Past the largest learned board the prices of waits grow with the side, which saves 15% on 100×100.
        float growth = Math.max(1, (float) Math.sqrt(area) / LEARNED_BY_SIDE.lastKey());
        float[][] stages = new float[STAGES][];
        for (int stage = 0; stage < STAGES; stage++) {
            stages[stage] = blend(below.getValue()[stage], above.getValue()[stage], share);
            for (int wait = 0; wait < ValueFunction.LAYOUT; wait++) {
                stages[stage][wait] *= growth;
            }
        }
        return new ValueWeights(stages);
    }

    /** A copy of the weights of each stage. */
    float[][] stages() {
        return Arrays.stream(stages).map(float[]::clone).toArray(float[][]::new);
    }

    /** The weights, by feature, when the snake covers this share of the board. */
    float[] at(float fill) {
        float progress = fill * (STAGES - 1);
        int stage = Math.min((int) progress, STAGES - 2);
        return blend(stages[stage], stages[stage + 1], progress - stage);
    }

    private static float[] blend(float[] first, float[] second, float shareOfSecond) {
        float[] blend = new float[first.length];
        for (int i = 0; i < blend.length; i++) {
            blend[i] = first[i] + shareOfSecond * (second[i] - first[i]);
        }
        return blend;
    }
}
