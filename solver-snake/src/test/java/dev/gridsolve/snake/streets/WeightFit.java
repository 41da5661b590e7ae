package dev.gridsolve.snake.streets;

import static dev.gridsolve.snake.streets.ValueFunction.FEATURES;
import static dev.gridsolve.snake.streets.ValueWeights.STAGES;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

/**
 * Fits weights by least squares on λ-returns (Sutton 1988), over rounds of games of which the later count for more. An
 * unknown is one feature at one stage.
 */
final class WeightFit {
    /** For each food, the features when it fell and the moves that it took. */
    @SuppressWarnings("ArrayRecordComponent") // Filled in as the game goes, and never compared.
    record Episode(float[][] features, float[] moves) {}

    private static final int UNKNOWNS = STAGES * FEATURES;
    private static final float LAMBDA = 0.7f;
    /** What a round counts for, against the next one. */
    private static final float FADING = 0.9f;

    private static final int SWEEPS = 4;

    // How hard a weight is drawn to its starting value, and to the next stage's, in samples that would pull as hard.
    private static final float SHRINKAGE = 10_000;
    private static final float SMOOTHING = 5_000;

    private final int foods;
    private final float[] start = new float[UNKNOWNS];
    private final float[] weights;
    private final Deque<List<Episode>> rounds = new ArrayDeque<>();
    /** The normal matrix. */
    private final double[][] products = new double[UNKNOWNS][UNKNOWNS];

    private double samples;

    /** Starts from the weights of each stage. */
    WeightFit(int foods, float[][] stages) {
        this.foods = foods;
        for (int stage = 0; stage < STAGES; stage++) {
            System.arraycopy(stages[stage], 0, start, stage * FEATURES, FEATURES);
        }
        weights = start.clone();
    }

    void add(List<Episode> round) {
        rounds.addFirst(round);
        samples = FADING * samples + round.size() * foods;
        for (double[] row : products) {
            Arrays.setAll(row, column -> FADING * row[column]);
        }
        for (int food = 0; food < foods; food++) {
            centre(round, food);
        }
        addProducts(round);
    }

    /** The weights of each stage. */
    float[][] fit() {
        boolean[] pinned = new boolean[UNKNOWNS];
        for (int sweep = 0; pinNegativeWaits(pinned) || sweep < SWEEPS; sweep++) {
            double[][] matrix = Arrays.stream(products).map(double[]::clone).toArray(double[][]::new);
            double[] values = correlateWithReturns();
            regularise(matrix, values);
            for (int unknown = 0; unknown < UNKNOWNS; unknown++) {
                matrix[unknown][unknown] *= pinned[unknown] ? 1e9 : 1;
            }
            solve(matrix, values);
            for (int unknown = 0; unknown < UNKNOWNS; unknown++) {
                weights[unknown] = pinned[unknown] ? 0 : (float) values[unknown];
            }
        }
        float[][] stages = new float[STAGES][];
        Arrays.setAll(stages, stage -> Arrays.copyOfRange(weights, stage * FEATURES, (stage + 1) * FEATURES));
        return stages;
    }

    /** The search would seek out any wait with a negative price, so those are held at zero. True if any was. */
    private boolean pinNegativeWaits(boolean[] pinned) {
        boolean any = false;
        for (int unknown = 0; unknown < UNKNOWNS; unknown++) {
            if (unknown % FEATURES < ValueFunction.LAYOUT && weights[unknown] < 0) {
                pinned[unknown] = true;
                any = true;
            }
        }
        return any;
    }

    /** Takes away the means over the games, which no route can change. */
    private static void centre(List<Episode> round, int food) {
        float[] means = new float[FEATURES];
        float meanMoves = 0;
        for (Episode game : round) {
            addTimes(means, game.features()[food], 1f / round.size());
            meanMoves += game.moves()[food] / round.size();
        }
        for (Episode game : round) {
            addTimes(game.features()[food], means, -1);
            game.moves()[food] -= meanMoves;
        }
    }

    /** Only the upper half of the matrix is kept. A food's features are shared between the stages on either side. */
    private void addProducts(List<Episode> round) {
        float[] sums = new float[FEATURES];
        for (int food = 0; food < foods; food++) {
            int first = firstUnknown(food);
            double later = shareOfLater(food);
            double sooner = 1 - later;
            for (int row = 0; row < FEATURES; row++) {
                Arrays.fill(sums, 0);
                for (Episode game : round) {
                    addTimes(sums, game.features()[food], game.features()[food][row]);
                }
                for (int column = 0; column < FEATURES; column++) {
                    double product = sums[column];
                    products[first + row][first + column] += sooner * sooner * product;
                    products[first + row][first + FEATURES + column] += sooner * later * product;
                    products[first + FEATURES + row][first + FEATURES + column] += later * later * product;
                }
            }
        }
    }

    private double[] correlateWithReturns() {
        float[][] byFood = new float[foods][FEATURES];
        float[][] weightsByFood = new float[foods][FEATURES];
        for (int food = 0; food < foods; food++) {
            for (int feature = 0; feature < FEATURES; feature++) {
                int sooner = firstUnknown(food) + feature;
                weightsByFood[food][feature] =
                        weights[sooner] + shareOfLater(food) * (weights[sooner + FEATURES] - weights[sooner]);
            }
        }
        float importance = 1;
        for (List<Episode> round : rounds) {
            for (Episode game : round) {
                float laterReturn = 0;
                float laterForecast = 0;
                for (int food = foods - 1; food >= 0; food--) {
                    float[] features = game.features()[food];
                    laterReturn = game.moves()[food] + LAMBDA * laterReturn + (1 - LAMBDA) * laterForecast;
                    addTimes(byFood[food], features, importance * laterReturn);
                    laterForecast = 0;
                    for (int feature = 0; feature < FEATURES; feature++) {
                        laterForecast += features[feature] * weightsByFood[food][feature];
                    }
                }
            }
            importance *= FADING;
        }
        double[] sums = new double[UNKNOWNS];
        for (int food = 0; food < foods; food++) {
            for (int feature = 0; feature < FEATURES; feature++) {
                sums[firstUnknown(food) + feature] += (1 - shareOfLater(food)) * byFood[food][feature];
                sums[firstUnknown(food) + FEATURES + feature] += shareOfLater(food) * byFood[food][feature];
            }
        }
        return sums;
    }

    private void regularise(double[][] matrix, double[] values) {
        for (int feature = 0; feature < FEATURES; feature++) {
            double variance = 0.1;
            for (int unknown = feature; unknown < UNKNOWNS; unknown += FEATURES) {
                variance += products[unknown][unknown] / samples;
            }
            for (int unknown = feature; unknown < UNKNOWNS; unknown += FEATURES) {
                matrix[unknown][unknown] += SHRINKAGE * variance;
                values[unknown] += SHRINKAGE * variance * start[unknown];
                int next = unknown + FEATURES;
                if (next < UNKNOWNS) {
                    double tie = SMOOTHING * variance;
                    matrix[unknown][unknown] += tie;
                    matrix[next][next] += tie;
                    matrix[unknown][next] -= tie;
                    values[unknown] += tie * (start[unknown] - start[next]);
                    values[next] -= tie * (start[unknown] - start[next]);
                }
            }
        }
    }

    private int firstUnknown(int food) {
        return FEATURES * (int) progress(food);
    }

    private float shareOfLater(int food) {
        return progress(food) % 1;
    }

    private float progress(int food) {
        return (food + 1f) / (foods + 1) * (STAGES - 1);
    }

    /** Gaussian elimination, in place. The matrix is positive definite, and ties each stage only to the next. */
    private static void solve(double[][] upper, double[] values) {
        for (int pivot = 0; pivot < UNKNOWNS; pivot++) {
            int end = Math.min(UNKNOWNS, (pivot / FEATURES + 2) * FEATURES);
            double[] source = upper[pivot];
            for (int row = pivot + 1; row < end; row++) {
                double factor = source[row] / source[pivot];
                double[] target = upper[row];
                for (int column = row; column < end && factor != 0; column++) {
                    target[column] -= factor * source[column];
                }
                values[row] -= factor * values[pivot];
            }
        }
        for (int row = UNKNOWNS - 1; row >= 0; row--) {
            for (int column = row + 1; column < UNKNOWNS; column++) {
                values[row] -= upper[row][column] * values[column];
            }
            values[row] /= upper[row][row];
        }
    }

    private static void addTimes(float[] sums, float[] values, float factor) {
        for (int i = 0; i < values.length; i++) {
            sums[i] += factor * values[i];
        }
    }
}
