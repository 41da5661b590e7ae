package dev.gridsolve.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.path.TestGrid.Layout;
import dev.gridsolve.random.SplitMix;
import dev.gridsolve.search.Limits;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Holds every kind of query against a textbook Dijkstra, while cells and links change at random. */
class ChangingGridPropertiesTest {
    private static final int FRAMES = 6;

    @Property(tries = 120, seed = "18")
    void everyQueryAgreesWithDijkstra(@ForAll Moves moves, @ForAll Layout layout, @ForAll long seed) {
        play(moves, layout, seed);
    }

    static void play(Moves moves, Layout layout, long seed) {
        SplitMix random = new SplitMix(seed);
        TestGrid cells = new TestGrid(1 + random.nextInt(70), 1 + random.nextInt(26), moves).withWalls(layout, random);
        boolean plain = random.nextInt(4) == 0;
        if (!plain) {
            cells.withWeights(random).cutting(Corners.values()[random.nextInt(3)]);
        }
        PathMethod method = random.nextInt(2) == 0
                ? PathMethod.OVERLAY
                : PathMethod.values()[random.nextInt(PathMethod.values().length)];
        int side = Math.max(1, random.nextInt(5) - 1);
        PathGrid grid = cells.build().using(method);
        PathGrid view = grid.forUnit(side).prepare();
        // The twin gets the same changes but none of the queries.
        PathGrid twin = cells.build().using(method).forUnit(side).prepare();
        List<Cell> route = List.of(cells.anyCell(random));
        for (int frame = 0; frame < FRAMES; frame++) {
            for (int changes = 1 + random.nextInt(5); changes > 0; changes--) {
                Cell cell = random.nextInt(2) == 0 ? route.get(random.nextInt(route.size())) : cells.anyCell(random);
                change(cell, cells, List.of(grid, twin), plain && frame < FRAMES - 2, random);
            }
            route = assertQueries(cells.forUnit(side), view, random)
                    .map(GridPath::cells)
                    .orElse(route);
        }
        for (int query = 0; query < 10; query++) {
            Cell from = cells.anyCell(random);
            Cell to = cells.anyCell(random);
            assertThat(twin.find(from, to)).isEqualTo(view.find(from, to));
        }
    }

    private static void change(Cell cell, TestGrid cells, List<PathGrid> grids, boolean plain, SplitMix random) {
        int kind = random.nextInt(plain ? 5 : 10);
        Cell other = cells.anyCell(random);
        if (kind == 9 && !cells.links().isEmpty()) {
            List<Cell> ends = cells.links().get(random.nextInt(cells.links().size()));
            cells.link(ends.get(0), ends.get(1), Double.POSITIVE_INFINITY);
            grids.forEach(grid -> grid.unlink(ends.get(0), ends.get(1)));
        } else if (kind >= 7 && !other.equals(cell)) {
            double cost = List.of(0.0, 0.5, 3.0, 900.0).get(random.nextInt(4));
            cells.link(cell, other, cost);
            grids.forEach(grid -> grid.link(cell, other, cost));
        } else {
            int weight = kind >= 5 ? 1 + random.nextInt(9) : cells.weight(cell) == 0 ? 1 : 0;
            cells.set(cell, weight);
            grids.forEach(grid -> grid.setWeight(cell, weight));
        }
    }

    private static Optional<GridPath> assertQueries(TestGrid cells, PathGrid grid, SplitMix random) {
        Cell from = cells.anyCell(random);
        double[][] costs = cells.costsFrom(from);
        ToDoubleFunction<Cell> cost = cell -> costs[cell.row()][cell.column()];
        List<Cell> goals = Stream.generate(() -> cells.anyCell(random))
                .limit(random.nextInt(3) == 0 ? 40 : 6)
                .toList();
        for (Cell to : goals.subList(0, 6)) {
            // First, so that it is the one to make the repairs.
            PathOutcome resumed = resumeToTheEnd(grid.search(from, to));
            Optional<GridPath> path = grid.find(from, to);
            cells.assertShortest(path, from, to, costs);
            assertThat(resumed).isEqualTo(path.isPresent() ? path.get() : reason(cells, from, to));
            path.ifPresent(found -> assertSmooth(cells, grid, found));
        }
        Cell target = goals.get(0);
        Comparator<Cell> nearest = Comparator.comparingInt(cell -> squaredDistance(cell, target));
        Optional<Cell> expected = cells.cells().stream()
                .filter(cell -> Double.isFinite(cost.applyAsDouble(cell)))
                .min(nearest.thenComparingDouble(cost));
        Optional<GridPath> approach = grid.findNearest(from, target);
        assertThat(approach.map(path -> squaredDistance(path.goal(), target)))
                .isEqualTo(expected.map(cell -> squaredDistance(cell, target)));
        assertReaches(approach, expected.orElse(target), cells, from, costs);

        Optional<GridPath> any = grid.findAny(from, goals);
        any.ifPresent(path -> assertThat(goals).contains(path.goal()));
        assertReaches(any, goals.stream().min(Comparator.comparingDouble(cost)).orElseThrow(), cells, from, costs);

        assertField(
                cells,
                grid,
                goals.subList(0, random.nextInt(4)),
                random.nextInt(2) == 0 ? random.nextInt(30) : Double.POSITIVE_INFINITY);
        return approach;
    }

    /** The path is a shortest one to its own goal, which costs as much as the expected one. */
    private static void assertReaches(
            Optional<GridPath> path, Cell expected, TestGrid cells, Cell from, double[][] costs) {
        cells.assertShortest(path, from, path.map(GridPath::goal).orElse(expected), costs);
        path.ifPresent(found -> assertThat(found.cost())
                .isCloseTo(costs[expected.row()][expected.column()], within(TestGrid.TOLERANCE)));
    }

    private static void assertField(TestGrid cells, PathGrid grid, List<Cell> sources, double limit) {
        double[][] costs = cells.costsFrom(sources.toArray(Cell[]::new));
        DistanceField field = grid.distanceField(sources, limit);
        List<Cell> reached = cells.cells().stream()
                .filter(cell -> costs[cell.row()][cell.column()] < limit + TestGrid.TOLERANCE)
                .toList();
        assertThat(field.cells()).isEqualTo(reached);
        assertThat(cells.cells().stream()
                        .filter(cell -> Double.isFinite(field.cost(cell)))
                        .toList())
                .isEqualTo(reached);
        assertThat(reached).allMatch(cell -> {
            double byNext = field.next(cell)
                    .map(next -> cells.moveCost(cell, next) + field.cost(next))
                    .orElse(0.0);
            return Math.abs(field.cost(cell) - costs[cell.row()][cell.column()]) < TestGrid.TOLERANCE
                    && Math.abs(field.cost(cell) - byNext) < TestGrid.TOLERANCE
                    && field.next(cell).isEmpty() == sources.contains(cell);
        });
    }

    private static void assertSmooth(TestGrid cells, PathGrid grid, GridPath path) {
        SmoothPath smooth = grid.smooth(path);
        List<Cell> points = smooth.waypoints();
        assertThat(smooth.cost()).isLessThan(path.cost() + TestGrid.TOLERANCE);
        assertThat(points).startsWith(path.cells().get(0)).endsWith(path.goal());
        for (int i = 1; i < points.size(); i++) {
            Cell last = points.get(i - 1);
            assertThat(grid.hasLineOfSight(points.get(i), last) || cells.links().contains(List.of(last, points.get(i))))
                    .isTrue();
        }
    }

    private static PathOutcome resumeToTheEnd(PathSearch search) {
        PathOutcome outcome;
        do {
            outcome = search.resume(Limits.NONE.withStates(7).start());
        } while (outcome instanceof PathOutcome.Stopped);
        return outcome;
    }

    private static PathOutcome reason(TestGrid cells, Cell from, Cell to) {
        if (cells.weight(from) == 0) {
            return PathOutcome.NoPath.START_BLOCKED;
        }
        return cells.weight(to) == 0 ? PathOutcome.NoPath.GOAL_BLOCKED : PathOutcome.NoPath.WALLED_OFF;
    }

    private static int squaredDistance(Cell one, Cell other) {
        int down = one.row() - other.row();
        int across = one.column() - other.column();
        return down * down + across * across;
    }
}
