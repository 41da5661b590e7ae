package dev.gridsolve.snake.streets;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Games that one policy played on one board, measured after each meal. Arrays are by meal and then by game. Features
 * and moves are taken from their means over the games, which no route can change.
 */
final class Round {
    private static final float LAMBDA = 0.6f;

    final Streets streets;
    final int meals;
    final int games;
    final float[][][] features;
    /** Half of what the features would have been less after the rival route, or null without one. */
    final float[][][] contrasts;
    /** Of the {@link Correction}. */
    final float[][][] inputs;

    private final float[][] moves;

    /** Any fair weights will do: they only tell how much of the moves was luck. */
    Round(List<TrainingGame> played, ValueWeights weights) {
        streets = TrainingGame.streets(played.get(0).side());
        // No forecast is asked for once the board is nearly full.
        meals = Math.min(played.get(0).meals().size(), streets.cycle.length() - 3);
        games = played.size();
        features = new float[meals][games][];
        contrasts = new float[meals][games][];
        inputs = new float[meals][games][];
        moves = new float[meals][games];
        float[][][] luck = new float[meals][games][];
        IntStream.range(0, games).parallel().forEach(game -> measure(played.get(game), game, luck));
        for (int meal = 0; meal < meals; meal++) {
            float[] means = new float[ValueFunction.FEATURES];
            for (float[] row : features[meal]) {
                Vectors.addTimes(means, row, 1f / games);
            }
            for (float[] row : features[meal]) {
                Vectors.addTimes(row, means, -1);
            }
            Vectors.centre(moves[meal]);
        }
        // An error belongs to the forecast before the meal that brought it.
        float[][] errors = errors(forecasts(weights), 0);
        Luck.remove(Arrays.copyOfRange(luck, 1, meals), errors, Arrays.copyOfRange(moves, 1, meals));
        Arrays.stream(moves).forEach(Vectors::centre);
    }

    /** They take most of the memory, and the network has no use for them. */
    void dropFeatures() {
        Arrays.fill(features, null);
        Arrays.fill(contrasts, null);
    }

    float unit(int meal) {
        return Correction.unit(length(meal), streets.board.area());
    }

    float fill(int meal) {
        return (float) length(meal) / streets.board.area();
    }

    float[][] forecasts(ValueWeights weights) {
        float[][] forecasts = new float[meals][games];
        for (int meal = 0; meal < meals; meal++) {
            float[] atFill = weights.at(fill(meal));
            for (int game = 0; game < games; game++) {
                forecasts[meal][game] = Vectors.dot(features[meal][game], atFill);
            }
        }
        return forecasts;
    }

    /** The network's answers after one meal, taken from their mean. */
    float[] outputs(int meal, Perceptron network) {
        float[] outputs = new float[games];
        for (int game = 0; game < games; game++) {
            outputs[game] = network.evaluate(inputs[meal][game]);
        }
        Vectors.centre(outputs);
        return outputs;
    }

    /** By how much each λ-return (Sutton 1988) is above its forecast. */
    float[][] errors(float[][] forecasts) {
        return errors(forecasts, LAMBDA);
    }

    private float[][] errors(float[][] forecasts, float lambda) {
        float[][] errors = new float[meals][games];
        for (int meal = meals - 2; meal >= 0; meal--) {
            for (int game = 0; game < games; game++) {
                float later = moves[meal + 1][game] + forecasts[meal + 1][game] + lambda * errors[meal + 1][game];
                errors[meal][game] = later - forecasts[meal][game];
            }
        }
        return errors;
    }

    private void measure(TrainingGame played, int game, float[][][] luck) {
        Timeline timeline = new Timeline(streets);
        QueueWait flood = new QueueWait(streets, timeline);
        Correction correction = new Correction(streets, timeline, null);
        ValueFunction value = new ValueFunction(
                streets, timeline, new ValueWeights(new float[ValueWeights.STAGES][ValueFunction.FEATURES]));
        int[] body = {streets.cycle.stopOf(TrainingGame.start(streets))};
        timeline.load(body);
        for (int index = 0; index < meals; index++) {
            TrainingGame.Meal meal = played.meals().get(index);
            moves[index][game] = meal.route().length;
            luck[index][game] = Luck.measure(streets, timeline, flood, meal.food());
            float[] rival = null;
            if (meal.rival().length > 0) {
                timeline.load(after(body, meal.rival()));
                rival = value.features();
            }
            body = after(body, meal.route());
            timeline.load(body);
            float[] own = value.features();
            features[index][game] = own;
            inputs[index][game] = correction.inputs(own).clone();
            if (rival != null) {
                contrasts[index][game] = new float[own.length];
                Vectors.addTimes(contrasts[index][game], own, 0.5f);
                Vectors.addTimes(contrasts[index][game], rival, -0.5f);
            }
        }
    }

    private static int length(int meal) {
        return meal + 2;
    }

    private static int[] after(int[] body, int[] route) {
        int[] both = Arrays.copyOf(body, body.length + route.length);
        System.arraycopy(route, 0, both, body.length, route.length);
        return Arrays.copyOfRange(both, route.length - 1, both.length);
    }
}
