package dev.gridsolve.tomb.subgoal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.random.SplitMix;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Outcome;
import dev.gridsolve.search.Problem;
import dev.gridsolve.search.Search;
import dev.gridsolve.tomb.RandomTombs;
import dev.gridsolve.tomb.model.Maze;
import dev.gridsolve.tomb.network.SubgoalProblem;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each bound by itself: never too high, and as high as it should be where that is known. */
class BoundsTest {
    private static final Bound NOTHING = (sites, done) -> 0;

    @Property(seed = "1", tries = 400)
    void noBoundExceedsTheCostThatIsLeft(@ForAll long seed) {
        String text = RandomTombs.of(seed);
        Optional<SubgoalProblem> problem = FastPathTest.problem(Maze.read(text));
        if (problem.isEmpty()) {
            return;
        }
        SubgoalBits bits = new SubgoalBits(problem.get());
        ParetoLabels labels = new ParetoLabels(bits, Budget.unlimited());
        List<Bound> bounds = allBounds(bits, labels);
        SubgoalSpace space = new SubgoalSpace(bits, labels, NOTHING);
        SplitMix random = new SplitMix(seed);
        int[] sites = new int[bits.explorers];
        for (long state = space.start(); !space.isGoal(state); ) {
            long done = space.unpack(state, sites);
            Problem<Long> rest = Problem.of(
                    state,
                    (from, edges) -> space.expand(from, (next, cost, move) -> edges.add(next, cost)),
                    space::isGoal);
            if (!(Search.DIJKSTRA.run(rest) instanceof Outcome.Found<List<Long>> found)) {
                return;
            }
            for (Bound bound : bounds) {
                assertThat(bound.of(sites, done) + problem.get().fixedCost())
                        .as("bound %d on%n%s", bounds.indexOf(bound), text)
                        .isLessThanOrEqualTo(found.cost());
            }
            List<Long> successors = new ArrayList<>();
            space.expand(state, (next, cost, move) -> successors.add(next));
            state = successors.get(random.nextInt(successors.size()));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            crossings | bA..@..a.Bc         | 20
            held-karp | a...b/.###./.###./@...c | 10
            forest    | a.@..@...b/.........c   | 7
            """)
    void isExactWhereItsRelaxationIs(String kind, String level, long cost) {
        SubgoalProblem problem =
                FastPathTest.problem(Maze.read(level.replace('/', '\n'))).orElseThrow();
        SubgoalBits bits = new SubgoalBits(problem);
        List<Bound> bounds = allBounds(bits, new ParetoLabels(bits, Budget.unlimited()));
        Bound bound = bounds.get(List.of("forest", "crossings", "held-karp").indexOf(kind));

        assertThat(bound.of(bits.startSites, 0) + problem.fixedCost()).isEqualTo(cost);
    }

    private static List<Bound> allBounds(SubgoalBits bits, ParetoLabels labels) {
        if (bits.problem.network().isShared()) {
            return List.of(new ForestBound(bits, labels));
        }
        return List.of(
                Bounds.choose(bits, labels),
                sum(IntStream.range(0, bits.explorers)
                        .<Bound>mapToObj(explorer -> new CrossingBound(bits, explorer))
                        .toList()),
                sum(IntStream.range(0, bits.explorers)
                        .<Bound>mapToObj(explorer -> new HeldKarpBound(bits, labels, explorer))
                        .toList()));
    }

    private static Bound sum(List<Bound> parts) {
        return (sites, done) ->
                parts.stream().mapToLong(part -> part.of(sites, done)).sum();
    }
}
