package dev.gridsolve.snake.streets;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Fits weights by least squares on λ-returns (Sutton 1988). An unknown is one feature at one stage. */
final class WeightFit {
    /** For each food, the features when it fell and the moves that it took. */
    @SuppressWarnings("ArrayRecordComponent") // Filled in as the game goes, and never compared.
    record Episode(float[][] features, float[] moves) {}

    private static final int UNKNOWNS = ValueWeights.STAGES * Feature.COUNT;
    private static final double LAMBDA = 0.7;
    private static final int SWEEPS = 10;
    private static final double SMOOTHING = 0.003;
    private static final double SHRINKAGE = 0.0003;

    private final List<Episode> games;
    private final int foods;
    // The means over games, for each food: what no route can change.
    private final double[][] meanFeatures;
    private final double[] meanMoves;

    WeightFit(List<Episode> games) {
        this.games = games;
        foods = games.get(0).moves().length;
        meanFeatures = new double[foods][Feature.COUNT];
        meanMoves = new double[foods];
        for (Episode game : games) {
            for (int food = 0; food < foods; food++) {
                meanMoves[food] += (double) game.moves()[food] / games.size();
                for (int feature = 0; feature < Feature.COUNT; feature++) {
                    meanFeatures[food][feature] += (double) game.features()[food][feature] / games.size();
                }
            }
        }
    }

    ValueWeights fit() {
        double[][] normal = normalMatrix();
        double[] weights = new double[UNKNOWNS];
        for (int sweep = 0; sweep < SWEEPS; sweep++) {
            weights = solveWithCostlyWaits(normal, correlateWithReturns(weights));
        }
        float[][] stages = new float[ValueWeights.STAGES][Feature.COUNT];
        for (int unknown = 0; unknown < UNKNOWNS; unknown++) {
            stages[unknown / Feature.COUNT][unknown % Feature.COUNT] = (float) weights[unknown];
        }
        return new ValueWeights(stages);
    }

    private double[][] normalMatrix() {
        double[][] normal = new double[UNKNOWNS][UNKNOWNS];
        for (Episode game : games) {
            for (int food = 0; food < foods; food++) {
                double[] row = row(game, food);
                for (int index = 0; index < row.length; index++) {
                    addTimes(normal[offset(food) + index], offset(food), row, row[index]);
                }
            }
        }
        for (int feature = 0; feature < Feature.COUNT; feature++) {
            double variance = 1;
            for (int unknown = feature; unknown < UNKNOWNS; unknown += Feature.COUNT) {
                variance += normal[unknown][unknown] / ValueWeights.STAGES;
                normal[unknown][unknown] += SHRINKAGE * normal[unknown][unknown] + 1;
            }
            for (int unknown = feature + Feature.COUNT; unknown < UNKNOWNS; unknown += Feature.COUNT) {
                int earlier = unknown - Feature.COUNT;
                normal[unknown][unknown] += SMOOTHING * variance;
                normal[earlier][earlier] += SMOOTHING * variance;
                normal[unknown][earlier] -= SMOOTHING * variance;
                normal[earlier][unknown] -= SMOOTHING * variance;
            }
        }
        return normal;
    }

    private double[] correlateWithReturns(double[] weights) {
        double[] sums = new double[UNKNOWNS];
        for (Episode game : games) {
            double laterReturn = 0;
            double laterForecast = 0;
            for (int food = foods - 1; food >= 0; food--) {
                double[] row = row(game, food);
                laterReturn =
                        game.moves()[food] - meanMoves[food] + LAMBDA * laterReturn + (1 - LAMBDA) * laterForecast;
                addTimes(sums, offset(food), row, laterReturn);
                laterForecast = 0;
                for (int index = 0; index < row.length; index++) {
                    laterForecast += row[index] * weights[offset(food) + index];
                }
            }
        }
        return sums;
    }

    /** The features, less their means, shared between the two stages that the food lies between. */
    private double[] row(Episode game, int food) {
        double progress = progress(food);
        int stage = (int) progress;
        double[] row = new double[2 * Feature.COUNT];
        for (int feature = 0; feature < Feature.COUNT; feature++) {
            double value = game.features()[food][feature] - meanFeatures[food][feature];
            row[feature] = value * (stage + 1 - progress);
            row[Feature.COUNT + feature] = value * (progress - stage);
        }
        return row;
    }

    /** The first unknown that a food's row stands for. */
    private int offset(int food) {
        return Feature.COUNT * (int) progress(food);
    }

    private double progress(int food) {
        return (double) food / (foods + 1) * (ValueWeights.STAGES - 1);
    }

    /** The search would seek out any wait with a negative price, so those are pinned at zero, the worst one first. */
    private static double[] solveWithCostlyWaits(double[][] matrix, double[] values) {
        double[][] pinned = Arrays.stream(matrix).map(double[]::clone).toArray(double[][]::new);
        while (true) {
            double[] weights = solve(pinned, values.clone());
            int worst = IntStream.range(0, UNKNOWNS)
                    .filter(unknown -> unknown % Feature.COUNT <= Feature.TAIL_LATER.ordinal())
                    .boxed()
                    .min(Comparator.comparingDouble(unknown -> weights[unknown]))
                    .orElseThrow();
            if (weights[worst] > -1e-4) {
                return weights;
            }
            pinned[worst][worst] *= 1e9;
        }
    }

    /** Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting. */
    private static double[] solve(double[][] matrix, double[] values) {
        double[][] rows = new double[UNKNOWNS][];
        for (int row = 0; row < UNKNOWNS; row++) {
            rows[row] = matrix[row].clone();
        }
        for (int pivot = 0; pivot < UNKNOWNS; pivot++) {
            for (int row = 0; row < UNKNOWNS; row++) {
                double factor = row == pivot ? 0 : -rows[row][pivot] / rows[pivot][pivot];
                addTimes(rows[row], 0, rows[pivot], factor);
                values[row] += factor * values[pivot];
            }
        }
        for (int row = 0; row < UNKNOWNS; row++) {
            values[row] /= rows[row][row];
        }
        return values;
    }

    private static void addTimes(double[] sums, int offset, double[] values, double factor) {
        for (int i = 0; i < values.length; i++) {
            sums[offset + i] += factor * values[i];
        }
    }
}
