package dev.gridsolve.snake.streets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.random.SplitMix;
import java.util.List;
import org.junit.jupiter.api.Test;

class TrainerTest {
    private static final int SIDE = 8;
    private static final int TRIALS = 20;
    private static final ValueWeights IGNORANT =
            new ValueWeights(new float[ValueWeights.STAGES][ValueFunction.FEATURES]);

    private static final List<TrainingGame> UNTRAINED = Trainer.play(SIDE, IGNORANT, null, 200, TRIALS, 1);

    @Test
    void fittedWeightsBeatThoseThatKnowNothing() {
        ValueWeights fitted = WeightFit.fit(List.of(new Round(UNTRAINED, IGNORANT)), IGNORANT);
        assertThat(meanMoves(fitted, null)).isLessThan(0.97 * Trainer.meanMoves(UNTRAINED));
    }

    @Test
    void aFittedNetworkMakesUpForThem() {
        NetworkFit fit = new NetworkFit();
        fit.add(new Round(UNTRAINED, IGNORANT), IGNORANT);
        assertThat(meanMoves(IGNORANT, fit.fit(10, new SplitMix(1)).layers))
                .isLessThan(0.97 * Trainer.meanMoves(UNTRAINED));
    }

    /** This fails if the inputs have changed, or their order, since the network was learned. */
    @Test
    void theLearnedNetworkForetellsWhatTheWeightsMissInFreshGames() {
        ValueWeights weights = ValueWeights.learned(20 * 20);
        Perceptron network = Perceptron.learned();
        Round round = new Round(Trainer.play(20, weights, network.layers, 20, TRIALS, 3), weights);
        float[][] errors = round.errors(round.forecasts(weights));
        double correlation = 0;
        for (int meal = 0; meal < round.meals - 1; meal++) {
            correlation += cosine(round.outputs(meal, network), errors[meal]) / round.meals;
        }
        assertThat(correlation).isGreaterThan(0.1);
    }

    private static double meanMoves(ValueWeights weights, float[][][] layers) {
        return Trainer.meanMoves(Trainer.play(SIDE, weights, layers, 60, TRIALS, 2));
    }

    private static double cosine(float[] first, float[] second) {
        return Vectors.dot(first, second) / Math.sqrt(1e-9 + Vectors.dot(first, first) * Vectors.dot(second, second));
    }
}
