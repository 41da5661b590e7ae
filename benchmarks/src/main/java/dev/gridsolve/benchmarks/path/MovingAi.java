package dev.gridsolve.benchmarks.path;

import dev.gridsolve.grid.Cell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A map of the Moving AI set with its scenario, read from files as they are published. */
final class MovingAi {
    private static final int HEADER_LINES = 4;
    private static final double TOLERANCE = 0.01;

    final int width;
    final int height;
    final List<Query> queries = new ArrayList<>();

    private final boolean[][] open;

    record Query(Cell from, Cell to, double length) {
        /** Fails the benchmark on a wrong answer. A cost of 0 stands for no path, as in the file. */
        double check(double cost) {
            if (Math.abs(cost - length) > TOLERANCE) {
                throw new IllegalStateException(this + " was answered with " + cost);
            }
            return cost;
        }
    }

    MovingAi(String name) throws IOException {
        Path folder = Path.of(System.getProperty("gridsolve.data"), "data", "movingai");
        open = Files.readAllLines(folder.resolve(name + ".map")).stream()
                .skip(HEADER_LINES)
                .map(MovingAi::row)
                .toArray(boolean[][]::new);
        height = open.length;
        width = open[0].length;
        for (String line : Files.readAllLines(folder.resolve(name + ".map.scen"))) {
            String[] fields = line.split("\\s+", -1);
            if (fields.length > 2) {
                queries.add(new Query(cell(fields, 4), cell(fields, 6), Double.parseDouble(fields[8])));
            }
        }
    }

    boolean isOpen(int row, int column) {
        return open[row][column];
    }

    /** Queries from the middle of equal slices of the scenario, which is sorted by length. */
    List<Query> sample(int count) {
        return IntStream.range(0, count)
                .mapToObj(slice -> queries.get((2 * slice + 1) * queries.size() / (2 * count)))
                .toList();
    }

    List<Cell> openCells() {
        return IntStream.range(0, width * height)
                .mapToObj(index -> new Cell(index / width, index % width))
                .filter(cell -> isOpen(cell.row(), cell.column()))
                .toList();
    }

    /** The cells that are one step away, cutting no corner. */
    List<Cell> neighbours(Cell cell) {
        List<Cell> neighbours = new ArrayList<>();
        for (int row = Math.max(cell.row() - 1, 0); row <= Math.min(cell.row() + 1, height - 1); row++) {
            for (int column = Math.max(cell.column() - 1, 0);
                    column <= Math.min(cell.column() + 1, width - 1);
                    column++) {
                if (open[row][column] && open[cell.row()][column] && open[row][cell.column()]) {
                    neighbours.add(new Cell(row, column));
                }
            }
        }
        neighbours.remove(cell);
        return neighbours;
    }

    /** The distance across open ground, given the cost of a diagonal. */
    static double octile(Cell from, Cell to, double diagonal) {
        int down = Math.abs(from.row() - to.row());
        int across = Math.abs(from.column() - to.column());
        return Math.abs(down - across) + diagonal * Math.min(down, across);
    }

    private static boolean[] row(String glyphs) {
        boolean[] row = new boolean[glyphs.length()];
        for (int column = 0; column < row.length; column++) {
            row[column] = ".GS".indexOf(glyphs.charAt(column)) >= 0;
        }
        return row;
    }

    private static Cell cell(String[] fields, int x) {
        return new Cell(Integer.parseInt(fields[x + 1]), Integer.parseInt(fields[x]));
    }
}
