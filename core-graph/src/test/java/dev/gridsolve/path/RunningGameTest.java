package dev.gridsolve.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.path.TestGrid.Layout;
import dev.gridsolve.random.SplitMix;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Limits;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a game relies on beyond right costs: how much work a query is, and what it sees. */
class RunningGameTest {
    private static final Cell NEAR = new Cell(1, 1);
    private static final Cell FAR = new Cell(158, 158);

    /** Rooms of 9×9 cells with a door in each wall, and perhaps a stripe of mud in each. */
    private static PathGrid rooms(int mud) {
        return PathGrid.weighted(160, 160, Moves.EIGHT, (row, column) -> {
            boolean wall = (row % 10 == 0 && column % 10 != 3) || (column % 10 == 0 && row % 10 != 6);
            return wall ? PathGrid.BLOCKED : row % 10 == 4 ? mud : 1;
        });
    }

    private static long work(PathGrid grid) {
        Budget budget = Budget.unlimited();
        assertThat(grid.find(NEAR, FAR, budget)).isInstanceOf(GridPath.class);
        return budget.expanded();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 5})
    void changesKeepTheIndex(int mud) {
        PathGrid grid = rooms(mud).prepare();
        for (int change = 0; change < 5; change++) {
            grid.block(grid.find(NEAR, FAR).orElseThrow().cells().get(100));
            assertThat(work(grid)).as("a repair and a query").isLessThan(50);
            assertThat(work(grid)).as("a query").isLessThan(16);
        }
        assertThat(work(grid.using(PathMethod.AUTO))).isGreaterThan(200);
    }

    @Test
    void mudOffThePathCostsNothing() {
        PathGrid grid = rooms(1);
        long dry = work(grid);
        grid.setWeight(new Cell(1, 158), 9);
        assertThat(work(grid)).isEqualTo(dry);
    }

    @Test
    void aLongLivedMapNeedsNoSearch() {
        assertThat(work(rooms(1).prepare(100_000))).isZero();
    }

    @Test
    void aWindingCorridorIsLabelledFromItsMiddle() {
        PathGrid grid =
                PathGrid.of(8, 4000, Moves.EIGHT, (row, column) -> row % 2 == 0 || column == (row % 4 == 1 ? 7 : 0));
        Budget preparing = Budget.unlimited();
        grid.prepare(100_000, preparing);
        assertThat(preparing.expanded()).as("labels of logarithmic length").isLessThan(500_000);
        assertThat(grid.find(new Cell(0, 0), new Cell(3998, 0)).map(GridPath::cost))
                .contains(2000 * 7 + 3998.0);
    }

    @Test
    void aMapThatIsDugOutStaysExact() {
        TestGrid cells = new TestGrid(90, 90, Moves.EIGHT);
        cells.cells().forEach(cell -> cells.set(cell, cell.equals(NEAR) ? 2 : 0));
        PathGrid grid = cells.build().using(PathMethod.OVERLAY).prepare();
        for (Cell cell : cells.cells()) {
            cells.set(cell, 1 + cell.row() * cell.column() % 3);
            grid.setWeight(cell, cells.weight(cell));
        }
        Cell goal = new Cell(80, 89);
        cells.assertShortest(grid.find(NEAR, goal), NEAR, goal, cells.costsFrom(NEAR));
    }

    @Test
    void threadsThatRaceToRepairGetTheSamePaths() {
        SplitMix random = new SplitMix(3);
        TestGrid cells = new TestGrid(90, 90, Moves.EIGHT)
                .withWalls(Layout.BLOCKS, random)
                .withWeights(random);
        PathGrid shared = cells.build().using(PathMethod.OVERLAY).prepare();
        PathGrid alone = shared.copy();
        for (int frame = 0; frame < 10; frame++) {
            List<Cell> ends =
                    IntStream.range(0, 40).mapToObj(i -> cells.anyCell(random)).toList();
            ends.subList(0, 8).parallelStream().forEach(shared::block);
            ends.subList(0, 8).forEach(alone::block);
            assertThat(ends.parallelStream()
                            .map(end -> shared.find(ends.get(9), end))
                            .toList())
                    .isEqualTo(ends.stream()
                            .map(end -> alone.find(ends.get(9), end))
                            .toList());
        }
    }

    @Test
    void aResumedSearchRepeatsNoWorkAndSeesNoLaterChange() {
        PathGrid grid = rooms(5);
        Optional<GridPath> path = grid.find(NEAR, FAR);
        long work = work(grid);
        PathSearch search = grid.search(NEAR, FAR);
        int frames = 1;
        while (search.resume(Limits.NONE.withStates(99).start()) instanceof PathOutcome.Stopped) {
            grid.block(FAR);
            frames++;
        }
        assertThat(frames).isEqualTo(work / 100 + 1);
        assertThat(search.resume(Budget.unlimited())).isEqualTo(path.orElseThrow());
    }

    @Test
    void aLinkIsAWaypointAtBothEnds() {
        PathGrid grid = PathGrid.of(9, 1, Moves.FOUR, (row, column) -> column != 4);
        grid.link(new Cell(0, 2), new Cell(0, 6), 0.5);
        GridPath path = grid.find(new Cell(0, 0), new Cell(0, 8)).orElseThrow();
        assertThat(path).hasToString("cost 4.5 by [0,0, 0,2, 0,6, 0,8]");
        assertThat(path.cells()).hasSize(6);
        assertThat(grid.smooth(path).waypoints()).isEqualTo(path.waypoints());
    }

    @Test
    void sightIsCutByEveryCellThatTheLineEnters() {
        Cell from = new Cell(4, 4);
        for (Cell to : new TestGrid(9, 9, Moves.EIGHT).cells()) {
            for (Cell wall : new TestGrid(9, 9, Moves.EIGHT).cells()) {
                PathGrid grid = PathGrid.of(9, 9, Moves.EIGHT, (row, column) -> !wall.equals(new Cell(row, column)));
                int down = to.row() - from.row();
                int across = to.column() - from.column();
                boolean between = (wall.row() - from.row()) * (wall.row() - to.row()) <= 0
                        && (wall.column() - from.column()) * (wall.column() - to.column()) <= 0;
                // Above 0 where the line is inside the wall's square, and 0 where it touches a corner.
                int depth = Math.abs(down)
                        + Math.abs(across)
                        - 2 * Math.abs((wall.row() - from.row()) * across - (wall.column() - from.column()) * down);
                assertThat(grid.hasLineOfSight(from, to)).isEqualTo(!(between && depth >= 0));
                assertThat(grid.cutting(Corners.ONE).hasLineOfSight(from, to))
                        .isEqualTo(!(between && depth > 0) && !wall.equals(to));
            }
        }
    }

    @Test
    void aSmoothPathIsStraightOverOpenGroundButStillAvoidsMud() {
        PathGrid grid = PathGrid.of(9, 4, Moves.EIGHT, (row, column) -> true);
        Cell from = new Cell(0, 0);
        Cell to = new Cell(3, 8);
        SmoothPath straight = grid.smooth(grid.find(from, to).orElseThrow());
        assertThat(straight.waypoints()).containsExactly(from, to);
        assertThat(straight.cost()).isCloseTo(Math.sqrt(73), within(1e-9));
        assertThat(straight.toString()).contains("not proven shortest");

        grid.setWeight(new Cell(1, 3), 50);
        GridPath round = grid.find(from, to).orElseThrow();
        assertThat(grid.smooth(round).cost()).isStrictlyBetween(straight.cost(), round.cost());
        grid.block(round.cells().get(2));
        assertThatIllegalArgumentException().isThrownBy(() -> grid.smooth(round));
    }

    @Test
    void badArgumentsAreNamed() {
        PathGrid grid = rooms(1);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> grid.link(NEAR, FAR, Double.NaN))
                .withMessageContaining("a link's cost");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> grid.link(NEAR, NEAR, 1))
                .withMessageContaining("itself");
        assertThatIllegalArgumentException().isThrownBy(() -> grid.forUnit(0)).withMessageContaining("a unit's side");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> grid.distanceField(List.of(NEAR), -1))
                .withMessageContaining("limit");
    }
}
