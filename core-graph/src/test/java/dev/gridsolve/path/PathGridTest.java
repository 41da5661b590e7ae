package dev.gridsolve.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.path.TestGrid.Layout;
import dev.gridsolve.random.SplitMix;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Limits;
import dev.gridsolve.search.Stop;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PathGridTest {
    private static final Cell ORIGIN = new Cell(0, 0);

    private static PathGrid grid(Moves moves, String... rows) {
        return PathGrid.weighted(rows[0].length(), rows.length, moves, (row, column) -> {
            char glyph = rows[row].charAt(column);
            return glyph == '#' ? PathGrid.BLOCKED : glyph == '.' ? 1 : glyph - '0';
        });
    }

    /** Posts on every third row and column, and a wall down column 100 that has a gap at the bottom, or none. */
    private static PathGrid halves(boolean joined) {
        return PathGrid.of(
                200,
                200,
                Moves.EIGHT,
                (row, column) -> column == 100 ? joined && row == 199 : row % 3 != 1 || column % 3 != 1);
    }

    @Test
    void aDiagonalCutsNoCorner() {
        assertThat(grid(Moves.EIGHT, ".#", "..").find(ORIGIN, new Cell(1, 1)).map(GridPath::cells))
                .contains(List.of(ORIGIN, new Cell(1, 0), new Cell(1, 1)));
        assertThat(grid(Moves.EIGHT, ".#", "#.").find(ORIGIN, new Cell(1, 1))).isEmpty();
    }

    @Test
    void waypointsAreTheEndsAndTheTurns() {
        PathGrid grid = grid(Moves.EIGHT, "....###", "###.###", "###....", "###....");
        for (PathMethod method : PathMethod.values()) {
            assertThat(grid.using(method).prepare().find(ORIGIN, new Cell(2, 6)).map(GridPath::waypoints))
                    .contains(List.of(ORIGIN, new Cell(0, 3), new Cell(2, 3), new Cell(2, 6)));
        }
        assertThat(grid.find(ORIGIN, ORIGIN).map(GridPath::waypoints)).contains(List.of(ORIGIN));
    }

    @Test
    void aStepCostsItsLengthTimesTheMeanWeight() {
        GridPath path =
                grid(Moves.EIGHT, "29", "94").find(ORIGIN, new Cell(1, 1)).orElseThrow();
        assertThat(path.cost()).isCloseTo(3 * Math.sqrt(2), within(1e-12));
    }

    @Test
    void aLongHeavyPathDoesNotOverflow() {
        PathGrid snake = PathGrid.weighted(4096, 41, Moves.FOUR, (row, column) -> {
            boolean open = row % 2 == 0 || column == (row % 4 == 1 ? 4095 : 0);
            return open ? PathGrid.MAX_WEIGHT : PathGrid.BLOCKED;
        });
        Optional<Double> cost = Optional.of(255.0 * (21 * 4095 + 40));
        assertThat(snake.find(ORIGIN, new Cell(40, 4095)).map(GridPath::cost)).isEqualTo(cost);
        assertThat(snake.prepare().find(ORIGIN, new Cell(40, 4095)).map(GridPath::cost))
                .isEqualTo(cost);
    }

    @ParameterizedTest
    @EnumSource
    void aPreparedGridSeesThatThereIsNoPathWithoutSearching(PathMethod method) {
        Budget budget = Budget.unlimited();
        assertThat(halves(false).using(method).prepare(1).find(ORIGIN, new Cell(0, 199), budget))
                .isEqualTo(PathOutcome.NoPath.WALLED_OFF);
        assertThat(budget.expanded()).isZero();
    }

    @Test
    void afterAChangeOneSearchWithNoPathIsCutShortAndTheNextIsFree() {
        PathGrid grid = halves(true).prepare();
        grid.block(new Cell(199, 100));
        Budget budget = Budget.unlimited();
        assertThat(grid.find(ORIGIN, new Cell(0, 199), budget)).isEqualTo(PathOutcome.NoPath.WALLED_OFF);
        long first = budget.expanded();
        assertThat(grid.find(ORIGIN, new Cell(2, 198), budget)).isEqualTo(PathOutcome.NoPath.WALLED_OFF);
        assertThat(budget.expanded()).isEqualTo(first).isLessThan(400);
    }

    @ParameterizedTest
    @EnumSource
    void aSpentBudgetProvesNothingAndSpoilsNothing(PathMethod method) {
        PathGrid grid = halves(true).using(method).prepare();
        Cell goal = new Cell(0, 199);
        Optional<GridPath> path = grid.find(ORIGIN, goal);
        assertThat(grid.find(ORIGIN, goal, Limits.NONE.withStates(3).start()))
                .isEqualTo(new PathOutcome.Stopped(Stop.STATES));
        assertThat(grid.find(ORIGIN, goal)).isPresent().isEqualTo(path);
    }

    @Test
    void preparationThatRunsShortLeavesTheGridWorking() {
        Optional<GridPath> path = halves(true).find(ORIGIN, new Cell(0, 199));
        for (Limits limits : List.of(Limits.NONE.withStates(100), Limits.NONE.withBytes(1000))) {
            Budget budget = limits.start();
            assertThat(halves(true).prepare(1000, budget).find(ORIGIN, new Cell(0, 199)))
                    .isEqualTo(path);
            assertThat(budget.expanded()).isLessThanOrEqualTo(100);
        }
    }

    @Test
    void aDoorKeepsItsWeight() {
        PathGrid grid = grid(Moves.FOUR, ".7#");
        Cell door = new Cell(0, 1);
        grid.block(door);
        grid.block(door);
        grid.open(door);
        grid.open(door);
        grid.open(new Cell(0, 2));
        assertThat(grid.weight(door)).isEqualTo(7);
        assertThat(grid.find(ORIGIN, new Cell(0, 2)).map(GridPath::cost)).contains(8.0);
        grid.block(door);
        grid.setWeight(door, 1);
        assertThat(grid.weight(door)).isEqualTo(1);
    }

    @Test
    void aCopyHasItsOwnChanges() {
        PathGrid grid = grid(Moves.FOUR, "...").prepare();
        PathGrid copy = grid.copy();
        copy.block(new Cell(0, 1));
        grid.setWeight(ORIGIN, 3);
        assertThat(copy.find(ORIGIN, new Cell(0, 2))).isEmpty();
        assertThat(copy.weight(ORIGIN)).isEqualTo(1);
        assertThat(grid.find(ORIGIN, new Cell(0, 2)).map(GridPath::cost)).contains(3.0);
    }

    @Test
    void threadsGetTheSamePathsAsOneThreadWouldInAnyOrder() {
        SplitMix random = new SplitMix(1);
        TestGrid cells = new TestGrid(120, 120, Moves.EIGHT).withWalls(Layout.SCATTERED, random);
        List<Cell> goals =
                Stream.generate(() -> cells.anyCell(random)).limit(500).toList();
        Cell start = new Cell(60, 60);
        cells.set(start, 1);
        for (PathGrid grid : List.of(cells.build(), cells.build().prepare())) {
            List<Optional<GridPath>> alone =
                    goals.stream().map(goal -> grid.copy().find(start, goal)).toList();
            assertThat(goals.parallelStream()
                            .map(goal -> grid.find(start, goal))
                            .toList())
                    .isEqualTo(alone);
        }
    }

    @Test
    void changesFromManyThreadsAreAllKept() {
        PathGrid grid = PathGrid.of(40, 40, Moves.FOUR, (row, column) -> true);
        List<Cell> cells = Stream.iterate(0, i -> i < 1600, i -> i + 1)
                .map(i -> new Cell(i / 40, i % 40))
                .toList();
        cells.parallelStream().forEach(grid::block);
        assertThat(cells).noneMatch(grid::isOpen);
    }

    @Test
    void badArgumentsAreNamed() {
        PathGrid grid = grid(Moves.EIGHT, "...", "...");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> grid.find(ORIGIN, new Cell(2, 1)))
                .withMessage("2,1 is outside the grid, whose rows are 0 to 1 and columns 0 to 2");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> grid.setWeight(ORIGIN, 256))
                .withMessageContaining("the weight of 0,0 is 256");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PathGrid.weighted(2, 1, Moves.FOUR, (row, column) -> -column))
                .withMessageContaining("the weight of 0,1 is -1");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PathGrid.of(4097, 1, Moves.FOUR, (row, column) -> true))
                .withMessageContaining("4097x1");
    }
}
