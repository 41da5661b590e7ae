package dev.gridsolve.snake.streets;

import static dev.gridsolve.snake.streets.ValueFunction.FEATURES;
import static dev.gridsolve.snake.streets.ValueWeights.STAGES;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/** Fits one board's weights to the errors of their forecasts by least squares. An unknown is one feature at one stage. */
final class WeightFit {
    private static final int UNKNOWNS = STAGES * FEATURES;
    private static final int SWEEPS = 5;
    private static final double PIN = 1e6;

    private final List<Round> rounds;
    private final Function<Round, float[][][]> rows;
    /** The upper half of the normal matrix. */
    private final double[][] products = new double[UNKNOWNS][UNKNOWNS];

    private double samples;

    private WeightFit(List<Round> rounds, Function<Round, float[][][]> rows) {
        this.rounds = rounds;
        this.rows = rows;
        for (Round round : rounds) {
            samples += round.meals * round.games;
            for (int meal = 0; meal < round.meals; meal++) {
                addProducts(rows.apply(round)[meal], round.fill(meal));
            }
        }
    }

    /**
     * A fit to the games as they went credits a pattern with whatever tends to come with it, which a route that seeks
     * the pattern out does not get. So a second fit looks only at how each route differed from its rival. Chance chose
     * between those two, so what follows is the route's own doing.
     */
    static ValueWeights fit(List<Round> rounds, ValueWeights start) {
        WeightFit asPlayed = new WeightFit(rounds, round -> round.features);
        ValueWeights weights = start;
        for (int sweep = 0; sweep < SWEEPS; sweep++) {
            weights = asPlayed.improve(weights, new Prior(start, 4_000, 5_000), 0);
        }
        // The starting weights hold what earlier second fits found.
        float[][] halfway = weights.stages();
        float[][] earlier = start.stages();
        for (int stage = 0; stage < STAGES; stage++) {
            Vectors.addTimes(halfway[stage], earlier[stage], 1);
            Vectors.scale(halfway[stage], 0.5f);
        }
        // The search would seek out any wait with a negative price.
        return new WeightFit(rounds, round -> round.contrasts)
                .improve(weights, new Prior(new ValueWeights(halfway), 20_000, 100_000), ValueFunction.LAYOUT);
    }

    /** How hard a weight is drawn to a value, and its change to the next stage's, in samples that would pull as hard. */
    private record Prior(ValueWeights weights, float shrinkage, float smoothing) {}

    /** The first few features are held at zero where their weights would be negative. */
    private ValueWeights improve(ValueWeights weights, Prior prior, int nonNegative) {
        float[][] stages = weights.stages();
        double[] gradient = correlate(weights);
        boolean[] pinned = new boolean[UNKNOWNS];
        for (boolean settled = false; !settled; ) {
            double[][] matrix = Arrays.stream(products).map(double[]::clone).toArray(double[][]::new);
            double[] changes = gradient.clone();
            regularise(matrix, changes, weights, prior);
            stages = weights.stages();
            for (int unknown = 0; unknown < UNKNOWNS; unknown++) {
                double pull = pinned[unknown] ? PIN * matrix[unknown][unknown] : 0;
                matrix[unknown][unknown] += pull;
                changes[unknown] -= pull * stages[unknown / FEATURES][unknown % FEATURES];
            }
            solve(matrix, changes);
            settled = true;
            for (int unknown = 0; unknown < UNKNOWNS; unknown++) {
                float[] stage = stages[unknown / FEATURES];
                int feature = unknown % FEATURES;
                stage[feature] = pinned[unknown] ? 0 : stage[feature] + (float) changes[unknown];
                if (feature < nonNegative && stage[feature] < 0) {
                    pinned[unknown] = true;
                    settled = false;
                }
            }
        }
        return new ValueWeights(stages);
    }

    /** A meal's features are shared between the stages on either side. */
    private void addProducts(float[][] games, float fill) {
        int first = firstUnknown(fill);
        double later = shareOfLater(fill);
        double sooner = 1 - later;
        float[][] sums = new float[FEATURES][FEATURES];
        for (float[] game : games) {
            for (int row = 0; game != null && row < FEATURES; row++) {
                Vectors.addTimes(sums[row], game, game[row]);
            }
        }
        for (int row = 0; row < FEATURES; row++) {
            for (int column = 0; column < FEATURES; column++) {
                double product = sums[row][column];
                products[first + row][first + column] += sooner * sooner * product;
                products[first + row][first + FEATURES + column] += sooner * later * product;
                products[first + FEATURES + row][first + FEATURES + column] += later * later * product;
            }
        }
    }

    private double[] correlate(ValueWeights weights) {
        double[] sums = new double[UNKNOWNS];
        for (Round round : rounds) {
            float[][] errors = round.errors(round.forecasts(weights));
            for (int meal = 0; meal < round.meals; meal++) {
                float[] ofMeal = new float[FEATURES];
                for (int game = 0; game < round.games; game++) {
                    float[] row = rows.apply(round)[meal][game];
                    if (row != null) {
                        Vectors.addTimes(ofMeal, row, errors[meal][game]);
                    }
                }
                int first = firstUnknown(round.fill(meal));
                float later = shareOfLater(round.fill(meal));
                for (int feature = 0; feature < FEATURES; feature++) {
                    sums[first + feature] += (1 - later) * ofMeal[feature];
                    sums[first + FEATURES + feature] += later * ofMeal[feature];
                }
            }
        }
        return sums;
    }

    private void regularise(double[][] matrix, double[] values, ValueWeights weights, Prior prior) {
        float[][] toPrior = prior.weights.stages();
        float[][] stages = weights.stages();
        for (int stage = 0; stage < STAGES; stage++) {
            Vectors.addTimes(toPrior[stage], stages[stage], -1);
        }
        for (int feature = 0; feature < FEATURES; feature++) {
            double variance = 1e-3;
            for (int unknown = feature; unknown < UNKNOWNS; unknown += FEATURES) {
                variance += products[unknown][unknown] / samples;
            }
            for (int stage = 0, unknown = feature; stage < STAGES; stage++, unknown += FEATURES) {
                matrix[unknown][unknown] += prior.shrinkage * variance;
                values[unknown] += prior.shrinkage * variance * toPrior[stage][feature];
                if (stage + 1 < STAGES) {
                    int next = unknown + FEATURES;
                    double tie = prior.smoothing * variance;
                    double pull = tie * (toPrior[stage][feature] - toPrior[stage + 1][feature]);
                    matrix[unknown][unknown] += tie;
                    matrix[next][next] += tie;
                    matrix[unknown][next] -= tie;
                    values[unknown] += pull;
                    values[next] -= pull;
                }
            }
        }
    }

    private static int firstUnknown(float fill) {
        return FEATURES * (int) (fill * (STAGES - 1));
    }

    private static float shareOfLater(float fill) {
        return fill * (STAGES - 1) % 1;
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
}
