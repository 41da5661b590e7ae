package dev.gridsolve.snake.streets;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;

/**
 * What each feature of the {@link ValueFunction} costs in future moves, on one board. The costs were learned by self-play
 * on a few square boards, at evenly spaced stages from empty to full, and are interpolated between both.
 */
final class ValueWeights {
    static final int STAGES = 9;

    /** The file holds whole numbers of these. */
    static final float UNIT = 0.01f;

    private static final NavigableMap<Float, float[][]> LEARNED_BY_SIDE = read();

    private final float[][] stages;

    /** Takes the weights of each stage. */
    ValueWeights(float[][] stages) {
        this.stages = stages;
    }

    static ValueWeights learned(int area) {
        float side = Math.max(LEARNED_BY_SIDE.firstKey(), Math.min(LEARNED_BY_SIDE.lastKey(), (float) Math.sqrt(area)));
        Map.Entry<Float, float[][]> below = LEARNED_BY_SIDE.floorEntry(side);
        Map.Entry<Float, float[][]> above = LEARNED_BY_SIDE.ceilingEntry(side);
        float share = side == below.getKey() ? 0 : (side - below.getKey()) / (above.getKey() - below.getKey());
        float[][] stages = new float[STAGES][];
        for (int stage = 0; stage < STAGES; stage++) {
            stages[stage] = blend(below.getValue()[stage], above.getValue()[stage], share);
        }
        return new ValueWeights(stages);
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

    private static NavigableMap<Float, float[][]> read() {
        NavigableMap<Float, float[][]> bySide = new TreeMap<>();
        try (InputStream in = Objects.requireNonNull(ValueWeights.class.getResourceAsStream("weights.tsv"))) {
            for (String line : new String(in.readAllBytes(), StandardCharsets.UTF_8).split("\n", -1)) {
                if (!line.isEmpty() && !line.startsWith("#")) {
                    String[] fields = line.split("\t", -1);
                    float[] weights = new float[ValueFunction.FEATURES];
                    for (int feature = 0; feature < weights.length; feature++) {
                        weights[feature] = Integer.parseInt(fields[2 + feature]) * UNIT;
                    }
                    bySide.computeIfAbsent(Float.valueOf(fields[0]), side -> new float[STAGES][])[
                            Integer.parseInt(fields[1])] = weights;
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bySide;
    }
}
