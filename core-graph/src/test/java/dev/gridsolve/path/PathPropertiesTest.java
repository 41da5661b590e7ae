package dev.gridsolve.path;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Size;
import dev.gridsolve.path.TestGrid.Layout;
import dev.gridsolve.random.SplitMix;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** Holds every method against a textbook Dijkstra. */
class PathPropertiesTest {
    /** The frame shifts cells by one, so these straddle the word boundaries with it and without. */
    @Provide
    Arbitrary<Size> sizes() {
        Arbitrary<Integer> longSides =
                Arbitraries.of(1, 2, 3, 30, 61, 62, 63, 64, 65, 66, 125, 126, 127, 128, 129, 130);
        return Combinators.combine(longSides, Arbitraries.of(1, 2, 5, 12, 24, 40), Arbitraries.of(true, false))
                .as((one, other, wide) -> wide ? new Size(one, other) : new Size(other, one));
    }

    @Property(tries = 250, seed = "6")
    void everyMethodFindsShortestPaths(
            @ForAll("sizes") Size size, @ForAll Moves moves, @ForAll Layout layout, @ForAll long seed) {
        SplitMix random = new SplitMix(seed);
        assertAllMethods(new TestGrid(size.width(), size.height(), moves).withWalls(layout, random), random);
    }

    @Property(tries = 50, seed = "7")
    void everyMethodHonoursWeights(
            @ForAll("sizes") Size size, @ForAll Moves moves, @ForAll Layout layout, @ForAll long seed) {
        SplitMix random = new SplitMix(seed);
        TestGrid grid = new TestGrid(size.width(), size.height(), moves);
        assertAllMethods(grid.withWalls(layout, random).withWeights(random), random);
    }

    @Property(tries = 40, seed = "8")
    void noChangeLeavesAStaleAnswer(@ForAll Moves moves, @ForAll Layout layout, @ForAll long seed) {
        SplitMix random = new SplitMix(seed);
        TestGrid expected = new TestGrid(66, 9, moves).withWalls(layout, random);
        PathGrid grid = expected.build().prepare();
        for (int change = 0; change < 30; change++) {
            Cell from = expected.anyCell(random);
            Cell to = expected.anyCell(random);
            List<Cell> old = grid.find(from, to).map(GridPath::cells).orElse(List.of(from, to));
            Cell changed = old.get(random.nextInt(old.size()));
            int weight = change > 20 ? random.nextInt(9) : grid.isOpen(changed) ? 0 : 1;
            expected.set(changed, weight);
            grid.setWeight(changed, weight);
            expected.assertShortest(grid.find(from, to), from, to, expected.costsFrom(from));
            if (random.nextInt(3) == 0) {
                grid.prepare();
            }
        }
    }

    private static void assertAllMethods(TestGrid expected, SplitMix random) {
        PathGrid grid = expected.build();
        List<PathGrid> finders = new ArrayList<>(
                List.of(grid, grid.copy().prepare(50), grid.copy().prepare(1 << 30)));
        for (PathMethod method : PathMethod.values()) {
            finders.add(grid.using(method).prepare(method == PathMethod.SUBGOAL ? 1 : 2000));
        }
        for (int starts = 0; starts < 2; starts++) {
            Cell from = expected.anyCell(random);
            double[][] costs = expected.costsFrom(from);
            for (int goals = 0; goals < 8; goals++) {
                Cell to = goals == 0 ? from : expected.anyCell(random);
                finders.forEach(finder -> expected.assertShortest(finder.find(from, to), from, to, costs));
            }
        }
    }
}
