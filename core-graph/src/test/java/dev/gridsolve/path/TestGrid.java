package dev.gridsolve.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.random.SplitMix;
import java.util.Arrays;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.stream.IntStream;

/** A grid as a plain array, with a textbook Dijkstra and a step-by-step check that share nothing with the product. */
final class TestGrid {
    static final double TOLERANCE = 1e-7;

    final int width;
    final int height;
    private final Moves moves;
    private final int[][] weights;
    private final Map<List<Cell>, Double> links = new LinkedHashMap<>();
    private Corners corners = Corners.NEVER;

    enum Layout {
        SPARSE,
        SCATTERED,
        CROWDED,
        BLOCKS,
        ROOMS,
        SLANTED_WALLS
    }

    private record Visit(Cell cell, double cost) {}

    TestGrid(int width, int height, Moves moves) {
        this.width = width;
        this.height = height;
        this.moves = moves;
        weights = new int[height][width];
        fill(0, 0, height, width, 1);
    }

    TestGrid withWalls(Layout layout, SplitMix random) {
        switch (layout) {
            case SPARSE -> scatter(width * height / 60, 1, random);
            case SCATTERED -> scatter(width * height / 7, 1, random);
            case CROWDED -> scatter(width * height * 2 / 5, 1, random);
            case BLOCKS -> scatter(width * height / 60, 8, random);
            case ROOMS -> buildRooms(3 + random.nextInt(5), random);
            case SLANTED_WALLS -> drawSlantedWalls(random);
        }
        return this;
    }

    TestGrid withWeights(SplitMix random) {
        int base = 1 + random.nextInt(3);
        int spread = random.nextInt(2) == 0 ? 4 : PathGrid.MAX_WEIGHT - base + 1;
        for (int[] row : weights) {
            Arrays.setAll(row, c -> row[c] == 0 ? 0 : base + (random.nextInt(3) == 0 ? random.nextInt(spread) : 0));
        }
        return this;
    }

    TestGrid cutting(Corners rule) {
        corners = rule;
        return this;
    }

    /** The places of a square unit, by looking under each. */
    TestGrid forUnit(int side) {
        TestGrid places = new TestGrid(width, height, moves).cutting(corners);
        places.links.putAll(links);
        for (Cell cell : cells()) {
            IntSummaryStatistics under = IntStream.range(0, side * side)
                    .map(i -> weight(cell.row() + i / side, cell.column() + i % side))
                    .summaryStatistics();
            places.set(cell, under.getMin() == 0 ? 0 : under.getMax());
        }
        return places;
    }

    PathGrid build() {
        PathGrid grid = PathGrid.weighted(width, height, moves, (row, column) -> weights[row][column])
                .cutting(corners);
        links.forEach((ends, cost) -> grid.link(ends.get(0), ends.get(1), cost));
        return grid;
    }

    List<Cell> cells() {
        return IntStream.range(0, width * height)
                .mapToObj(i -> new Cell(i / width, i % width))
                .toList();
    }

    /** An infinite cost takes the link away. */
    void link(Cell one, Cell other, double cost) {
        links.put(List.of(one, other), cost);
        links.put(List.of(other, one), cost);
        links.values().removeIf(value -> value.isInfinite());
    }

    List<List<Cell>> links() {
        return List.copyOf(links.keySet());
    }

    int weight(Cell cell) {
        return weight(cell.row(), cell.column());
    }

    Cell anyCell(SplitMix random) {
        return new Cell(random.nextInt(height), random.nextInt(width));
    }

    void set(Cell cell, int weight) {
        weights[cell.row()][cell.column()] = weight;
    }

    /** The cost to every cell from the nearest start; infinite where there is no way. */
    double[][] costsFrom(Cell... starts) {
        double[][] costs = new double[height][width];
        Arrays.stream(costs).forEach(row -> Arrays.fill(row, Double.POSITIVE_INFINITY));
        PriorityQueue<Visit> open = new PriorityQueue<>(Comparator.comparingDouble(Visit::cost));
        Arrays.stream(starts).filter(start -> weight(start) > 0).forEach(start -> open.add(new Visit(start, 0)));
        while (!open.isEmpty()) {
            Visit visit = open.poll();
            Cell cell = visit.cell();
            if (visit.cost() < costs[cell.row()][cell.column()]) {
                costs[cell.row()][cell.column()] = visit.cost();
                for (int i = 0; i < 9; i++) {
                    Cell next = new Cell(cell.row() + i / 3 - 1, cell.column() + i % 3 - 1);
                    if (Double.isFinite(stepCost(cell, next))) {
                        open.add(new Visit(next, visit.cost() + stepCost(cell, next)));
                    }
                }
                links.forEach((ends, cost) -> {
                    if (ends.get(0).equals(cell) && weight(ends.get(1)) > 0) {
                        open.add(new Visit(ends.get(1), visit.cost() + cost));
                    }
                });
            }
        }
        return costs;
    }

    void assertShortest(Optional<GridPath> found, Cell from, Cell to, double[][] costs) {
        double expected = costs[to.row()][to.column()];
        assertThat(found.isPresent()).as("a path from %s to %s", from, to).isEqualTo(Double.isFinite(expected));
        found.ifPresent(path -> {
            List<Cell> cells = path.cells();
            double walked = 0;
            for (int i = 1; i < cells.size(); i++) {
                walked += moveCost(cells.get(i - 1), cells.get(i));
            }
            assertThat(List.of(cells.get(0), cells.get(cells.size() - 1))).isEqualTo(List.of(from, to));
            assertThat(new double[] {path.cost(), walked})
                    .as("stated and walked cost from %s to %s", from, to)
                    .containsExactly(new double[] {expected, expected}, within(TOLERANCE));
        });
    }

    /** By a step or a link. */
    double moveCost(Cell from, Cell to) {
        double link = weight(to) > 0
                ? links.getOrDefault(List.of(from, to), Double.POSITIVE_INFINITY)
                : Double.POSITIVE_INFINITY;
        return Math.min(stepCost(from, to), link);
    }

    /** Infinite if the step is not legal. */
    private double stepCost(Cell from, Cell to) {
        int down = Math.abs(from.row() - to.row());
        int across = Math.abs(from.column() - to.column());
        boolean legal = Math.max(down, across) == 1
                && (moves == Moves.EIGHT || down + across == 1)
                && weight(to.row(), to.column()) > 0
                && switch (corners) {
                    case NEVER -> weight(from.row(), to.column()) > 0 && weight(to.row(), from.column()) > 0;
                    case ONE -> weight(from.row(), to.column()) > 0 || weight(to.row(), from.column()) > 0;
                    case ALWAYS -> true;
                };
        double meanWeight = (weight(from.row(), from.column()) + weight(to.row(), to.column())) / 2.0;
        return legal ? Math.sqrt(down + across) * meanWeight : Double.POSITIVE_INFINITY;
    }

    private int weight(int row, int column) {
        return row < 0 || row >= height || column < 0 || column >= width ? 0 : weights[row][column];
    }

    private void scatter(int count, int maxSide, SplitMix random) {
        for (int i = 0; i < count; i++) {
            Cell corner = anyCell(random);
            fill(corner.row(), corner.column(), 1 + random.nextInt(maxSide), 1 + random.nextInt(maxSide), 0);
        }
    }

    private void buildRooms(int side, SplitMix random) {
        for (int row = 0; row < height; row += side) {
            for (int column = 0; column < width; column += side) {
                fill(row, column, 1, side, 0);
                fill(row, column, side, 1, 0);
                fill(row, column + random.nextInt(side), 1, 1, 1);
                fill(row + random.nextInt(side), column, 1, 1, 1);
            }
        }
    }

    private void drawSlantedWalls(SplitMix random) {
        for (int i = 0; i < width * height / 150; i++) {
            Cell start = anyCell(random);
            double angle = random.nextDouble() * 2 * Math.PI;
            for (int step = random.nextInt(25); step >= 0; step--) {
                int row = start.row() + (int) (step * Math.sin(angle));
                fill(row, start.column() + (int) (step * Math.cos(angle)), 1, 2, 0);
            }
        }
    }

    private void fill(int top, int left, int rows, int columns, int weight) {
        for (int row = Math.max(top, 0); row < Math.min(top + rows, height); row++) {
            for (int column = Math.max(left, 0); column < Math.min(left + columns, width); column++) {
                weights[row][column] = weight;
            }
        }
    }
}
