package dev.gridsolve.snake.streets;

import dev.gridsolve.random.SplitMix;
import java.util.Arrays;

/** Lowers a network's squared error by Adam with decoupled weight decay (Loshchilov and Hutter 2019). */
final class Descent {
    private static final float DECAY = 0.15f;
    private static final float MEAN_RECENCY = 0.1f;
    private static final float SQUARE_RECENCY = 0.002f;

    final Perceptron network;

    // By layer, unit and input, so that a unit that did not fire is skipped whole.
    private final float[][][] gradients;
    private final float[][][] means;
    private final float[][][] squares;
    /** For each layer, how the error changes with each of its sums. */
    private final float[][] deltas;

    private int steps;

    /** Starts from a random network that always answers zero. */
    Descent(int[] widths, SplitMix random) {
        int depth = widths.length - 1;
        float[][][] layers = new float[depth][][];
        gradients = new float[depth][][];
        means = new float[depth][][];
        squares = new float[depth][][];
        deltas = new float[depth][];
        for (int layer = 0; layer < depth; layer++) {
            int inputs = widths[layer];
            int units = widths[layer + 1];
            layers[layer] = new float[inputs + 1][units];
            gradients[layer] = new float[units][inputs + 1];
            means[layer] = new float[units][inputs + 1];
            squares[layer] = new float[units][inputs + 1];
            deltas[layer] = new float[units];
            for (int weight = 0; weight < inputs * units && layer < depth - 1; weight++) {
                layers[layer][weight / units][weight % units] =
                        (float) ((2 * random.nextDouble() - 1) * Math.sqrt(3.0 / inputs));
            }
        }
        network = new Perceptron(layers);
    }

    /** Adds a sample to the batch, and returns by how much the network is above its target. */
    float learn(float[] inputs, float target) {
        float error = network.evaluate(inputs) - target;
        deltas[deltas.length - 1][0] = error;
        for (int layer = deltas.length - 1; layer >= 0; layer--) {
            float[] below = layer == 0 ? inputs : network.outputs[layer - 1];
            for (int unit = 0; unit < deltas[layer].length; unit++) {
                if (deltas[layer][unit] != 0) {
                    Vectors.addTimes(gradients[layer][unit], below, deltas[layer][unit]);
                    gradients[layer][unit][below.length] += deltas[layer][unit];
                }
            }
            for (int input = 0; layer > 0 && input < below.length; input++) {
                deltas[layer - 1][input] =
                        below[input] > 0 ? Vectors.dot(network.layers[layer][input], deltas[layer]) : 0;
            }
        }
        return error;
    }

    /** Ends a batch. */
    void step(float rate) {
        float squareRecency = Math.max(SQUARE_RECENCY, 1f / ++steps);
        for (int layer = 0; layer < gradients.length; layer++) {
            for (int unit = 0; unit < gradients[layer].length; unit++) {
                float[] gradient = gradients[layer][unit];
                float[] mean = means[layer][unit];
                float[] square = squares[layer][unit];
                for (int input = 0; input < gradient.length; input++) {
                    // The tiny terms keep a dead unit's numbers from going subnormal, which is very slow.
                    mean[input] += MEAN_RECENCY * (gradient[input] - mean[input] + 1e-12f);
                    square[input] += squareRecency * (gradient[input] * gradient[input] - square[input] + 1e-10f);
                    float[] row = network.layers[layer][input];
                    row[unit] -= rate * (mean[input] / (float) Math.sqrt(square[input]) + DECAY * row[unit]);
                }
                Arrays.fill(gradient, 0);
            }
        }
    }
}
