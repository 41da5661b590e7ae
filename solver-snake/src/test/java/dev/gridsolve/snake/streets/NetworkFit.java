package dev.gridsolve.snake.streets;

import static dev.gridsolve.snake.streets.Correction.INPUTS;

import dev.gridsolve.random.SplitMix;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Fits the {@link Correction}'s network to what the weights miss, on every board at once. */
final class NetworkFit {
    private static final int[] WIDTHS = {INPUTS, 64, 32, 1};
    private static final int BATCH = 1024;
    private static final float RATE = 2e-3f;
    private static final float OFFSET_RATE = 5e-3f;

    /** What the network must foretell after one meal of each game of a round. */
    private static final class Lesson {
        final float[][] inputs;
        float[] targets;
        /** Any route gets it, so the network need not learn it. */
        float offset;

        Lesson(float[][] inputs) {
            this.inputs = inputs;
            targets = new float[inputs.length];
        }
    }

    /** A round, and what the weights foretell for it. */
    private record Course(Round round, List<Lesson> lessons, List<float[]> forecasts) {}

    private final List<Course> courses = new ArrayList<>();
    private final List<Lesson> lessons = new ArrayList<>();

    /** Takes over the round's inputs. */
    void add(Round round, ValueWeights weights) {
        List<Lesson> own = Arrays.stream(round.inputs).map(Lesson::new).toList();
        courses.add(new Course(round, own, List.of(round.forecasts(weights))));
        lessons.addAll(own);
    }

    Perceptron fit(int epochs, SplitMix random) {
        float[] means = new float[INPUTS];
        float[] scales = new float[INPUTS];
        standardise(means, scales);
        int most =
                lessons.stream().mapToInt(lesson -> lesson.targets.length).max().orElseThrow();
        int[] order = IntStream.range(0, lessons.size() * most)
                .filter(sample -> sample % most < lessons.get(sample / most).targets.length)
                .toArray();
        Descent descent = new Descent(WIDTHS, random);
        for (int epoch = 0; epoch < epochs; epoch++) {
            if (epoch % 2 == 0) {
                courses.parallelStream().forEach(course -> aim(course, new Perceptron(descent.network.layers)));
            }
            random.shuffle(order);
            for (int done = 0; done < order.length; done++) {
                Lesson lesson = lessons.get(order[done] / most);
                int game = order[done] % most;
                lesson.offset -= OFFSET_RATE * descent.learn(lesson.inputs[game], lesson.targets[game] - lesson.offset);
                if (done % BATCH == BATCH - 1) {
                    float left = 1 - (epoch + (float) done / order.length) / epochs;
                    descent.step(RATE * Math.min(1, 2 * left));
                }
            }
        }
        float[][] first = descent.network.layers[0];
        for (int input = 0; input < INPUTS; input++) {
            Vectors.scale(first[input], scales[input]);
            Vectors.addTimes(first[INPUTS], first[input], -means[input]);
        }
        return descent.network;
    }

    /** The λ-returns rest on the network's own later forecasts, so they improve as it does. */
    private static void aim(Course course, Perceptron network) {
        Round round = course.round;
        float[][] forecasts = new float[round.meals][round.games];
        for (int meal = 0; meal < round.meals; meal++) {
            float[] outputs = round.outputs(meal, network);
            course.lessons.get(meal).targets = outputs;
            Vectors.addTimes(forecasts[meal], course.forecasts.get(meal), 1);
            Vectors.addTimes(forecasts[meal], outputs, round.unit(meal));
        }
        float[][] errors = round.errors(forecasts);
        for (int meal = 0; meal < round.meals; meal++) {
            Vectors.addTimes(course.lessons.get(meal).targets, errors[meal], 1 / round.unit(meal));
        }
    }

    private void standardise(float[] means, float[] scales) {
        List<float[]> all =
                lessons.stream().flatMap(lesson -> Arrays.stream(lesson.inputs)).toList();
        double[] sums = new double[INPUTS];
        double[] squares = new double[INPUTS];
        for (float[] inputs : all) {
            for (int input = 0; input < INPUTS; input++) {
                sums[input] += inputs[input];
                squares[input] += inputs[input] * inputs[input];
            }
        }
        for (int input = 0; input < INPUTS; input++) {
            means[input] = (float) (sums[input] / all.size());
            double variance = squares[input] / all.size() - means[input] * means[input];
            scales[input] = (float) (0.67 / Math.sqrt(variance + 1e-5));
        }
        for (float[] inputs : all) {
            for (int input = 0; input < INPUTS; input++) {
                inputs[input] = (inputs[input] - means[input]) * scales[input];
            }
        }
    }
}
