package dev.gridsolve.snake.streets;

/** A multilayer perceptron with rectified units and one output. */
final class Perceptron {
    private static final float[][][] LEARNED =
            WeightTable.read("network.tsv").values().toArray(float[][][]::new);

    /** For each layer, a row of weights for each input, and then a row of biases. */
    final float[][][] layers;
    /** For each layer, its outputs in the last evaluation. */
    final float[][] outputs;

    Perceptron(float[][][] layers) {
        this.layers = layers;
        outputs = new float[layers.length][];
        for (int layer = 0; layer < layers.length; layer++) {
            outputs[layer] = new float[layers[layer][0].length];
        }
    }

    static Perceptron learned() {
        return new Perceptron(LEARNED);
    }

    float evaluate(float[] inputs) {
        for (int layer = 0; layer < layers.length; layer++) {
            float[] sums = outputs[layer];
            multiply(layer == 0 ? inputs : outputs[layer - 1], layers[layer], sums);
            for (int unit = 0; unit < sums.length && layer < layers.length - 1; unit++) {
                sums[unit] = Math.max(0, sums[unit]);
            }
        }
        return outputs[layers.length - 1][0];
    }

    /** Inputs come in fours, since a vectorised loop this short is mostly overhead. */
    private static void multiply(float[] inputs, float[][] rows, float[] sums) {
        System.arraycopy(rows[inputs.length], 0, sums, 0, sums.length);
        for (int input = 0; input < inputs.length; input += 4) {
            float a = inputs[input];
            float b = inputs[input + 1];
            float c = inputs[input + 2];
            float d = inputs[input + 3];
            float[] first = rows[input];
            float[] second = rows[input + 1];
            float[] third = rows[input + 2];
            float[] fourth = rows[input + 3];
            for (int unit = 0; unit < sums.length; unit++) {
                sums[unit] += (a * first[unit] + b * second[unit]) + (c * third[unit] + d * fourth[unit]);
            }
        }
    }
}
