package dev.gridsolve.snake.streets;

import dev.gridsolve.random.SplitMix;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Learns {@code weights.tsv} and {@code network.tsv} by policy iteration, from the ones that the build has now.
 *
 * <ul>
 *   <li>{@code play FOLDER SIDE GAMES TRIALS SEED} adds a round of games to the folder.
 *   <li>{@code fit FOLDER} writes both files there, from all its rounds. It takes about 3 kB of heap for each food.
 * </ul>
 */
public final class Trainer {
    private static final int EPOCHS = 8;
    private static final String HEADER = "# Learned by the Trainer in the test sources. A line is %s in thousandths.\n";

    private Trainer() {}

    public static void main(String[] args) throws IOException, ClassNotFoundException {
        Path folder = Files.createDirectories(Path.of(args[1]));
        if (args[0].equals("fit")) {
            fit(folder);
            return;
        }
        int side = Integer.parseInt(args[2]);
        List<TrainingGame> games = play(
                side,
                ValueWeights.learned(side * side),
                Perceptron.learned().layers,
                Integer.parseInt(args[3]),
                Integer.parseInt(args[4]),
                Long.parseLong(args[5]));
        Path file = folder.resolve(side + "-" + args[5] + ".games");
        try (ObjectOutputStream out = new ObjectOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
            out.writeObject(games.toArray(TrainingGame[]::new));
        }
        System.out.println("mean moves " + meanMoves(games));
    }

    /** The network's layers may be null. */
    static List<TrainingGame> play(
            int side, ValueWeights weights, float[][][] layers, int games, int trials, long seed) {
        Streets streets = TrainingGame.streets(side);
        return LongStream.range(0, games)
                .parallel()
                .mapToObj(game -> TrainingGame.play(
                        streets,
                        weights,
                        layers == null ? null : new Perceptron(layers),
                        trials,
                        new SplitMix(SplitMix.mix(seed) + game)))
                .toList();
    }

    static double meanMoves(List<TrainingGame> games) {
        return games.stream().mapToInt(TrainingGame::moves).average().orElseThrow();
    }

    private static void fit(Path folder) throws IOException, ClassNotFoundException {
        StringBuilder weights = new StringBuilder(HEADER.formatted("a board's side, and then one stage's prices"));
        NetworkFit networkFit = new NetworkFit();
        for (Map.Entry<Integer, List<List<TrainingGame>>> board : read(folder).entrySet()) {
            int side = board.getKey();
            ValueWeights start = ValueWeights.learned(side * side);
            List<Round> rounds = board.getValue().stream()
                    .map(games -> new Round(games, start))
                    .toList();
            ValueWeights fitted = WeightFit.fit(rounds, start);
            print(weights, side, fitted.stages());
            for (Round round : rounds) {
                networkFit.add(round, fitted);
                round.dropFeatures();
            }
        }
        StringBuilder network = new StringBuilder(HEADER.formatted("a layer, and then one input's weights"));
        float[][][] layers = networkFit.fit(EPOCHS, new SplitMix(0)).layers;
        for (int layer = 0; layer < layers.length; layer++) {
            print(network, layer, layers[layer]);
        }
        Files.writeString(folder.resolve("weights.tsv"), weights);
        Files.writeString(folder.resolve("network.tsv"), network);
    }

    /** The rounds of each side. */
    private static Map<Integer, List<List<TrainingGame>>> read(Path folder) throws IOException, ClassNotFoundException {
        Map<Integer, List<List<TrainingGame>>> rounds = new TreeMap<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.filter(path -> path.toString().endsWith(".games"))
                    .sorted()
                    .toList()) {
                try (ObjectInputStream in =
                        new ObjectInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
                    List<TrainingGame> games = List.of((TrainingGame[]) in.readObject());
                    rounds.computeIfAbsent(games.get(0).side(), side -> new ArrayList<>())
                            .add(games);
                }
            }
        }
        return rounds;
    }

    private static void print(StringBuilder table, int number, float[][] matrix) {
        for (float[] row : matrix) {
            table.append(number);
            for (float weight : row) {
                table.append('\t').append(Math.round(weight / WeightTable.UNIT));
            }
            table.append('\n');
        }
    }
}
