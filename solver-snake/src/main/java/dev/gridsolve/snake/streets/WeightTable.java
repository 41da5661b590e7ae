package dev.gridsolve.snake.streets;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;

/** A resource of learned weights. A line is the number of a matrix, and then its next row in thousandths. */
final class WeightTable {
    static final float UNIT = 0.001f;

    private WeightTable() {}

    /** The matrices, by number. */
    static NavigableMap<Integer, float[][]> read(String name) {
        NavigableMap<Integer, List<float[]>> rows = new TreeMap<>();
        try (InputStream in = Objects.requireNonNull(WeightTable.class.getResourceAsStream(name))) {
            for (String line : new String(in.readAllBytes(), StandardCharsets.UTF_8).split("\n", -1)) {
                if (!line.isEmpty() && !line.startsWith("#")) {
                    String[] fields = line.strip().split("\t", -1);
                    float[] row = new float[fields.length - 1];
                    for (int column = 0; column < row.length; column++) {
                        row[column] = Integer.parseInt(fields[1 + column]) * UNIT;
                    }
                    rows.computeIfAbsent(Integer.valueOf(fields[0]), number -> new ArrayList<>())
                            .add(row);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        NavigableMap<Integer, float[][]> matrices = new TreeMap<>();
        rows.forEach((number, matrix) -> matrices.put(number, matrix.toArray(float[][]::new)));
        return matrices;
    }
}
