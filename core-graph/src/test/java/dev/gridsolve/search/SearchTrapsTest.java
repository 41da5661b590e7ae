package dev.gridsolve.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridsolve.random.SplitMix;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Mistakes that searches are known to make. */
class SearchTrapsTest {
    private record Point(int row, int column) {}

    @ParameterizedTest
    @EnumSource
    void theStartMayBeTheGoal(Search search) {
        Outcome.Found<List<String>> found = search.run(
                        new WeightedGraph<String>().link("a", "b", 1).route("a", "a"))
                .orElseThrow();
        assertThat(found.path()).containsExactly("a");
        assertThat(found.cost()).isZero();
    }

    /** Catches a goal test on generation, and a bidirectional search that keeps its first meeting. */
    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "BREADTH_FIRST")
    void theFirstPathSeenIsNotTheBest(Search search) {
        WeightedGraph<String> graph = new WeightedGraph<String>()
                .link("s", "t", 10)
                .link("s", "m", 5)
                .link("m", "t", 5)
                .link("s", "a", 3)
                .link("a", "b", 3)
                .link("b", "t", 3);
        assertThat(search.run(graph.route("s", "t")).orElseThrow().path()).containsExactly("s", "a", "b", "t");
    }

    @Test
    void breadthFirstRefusesUnequalCosts() {
        WeightedGraph<String> graph =
                new WeightedGraph<String>().edge("s", "t", 5).edge("s", "a", 1).edge("a", "t", 1);
        assertThatThrownBy(() -> Search.BREADTH_FIRST.run(graph.route("s", "t")))
                .isInstanceOf(UnequalCostsException.class);
    }

    @ParameterizedTest
    @EnumSource(names = {"A_STAR", "IDA_STAR"})
    void anInconsistentEstimateReopensStates(Search search) {
        Problem<String> route = new WeightedGraph<String>()
                .edge("s", "a", 1)
                .edge("s", "c", 3)
                .edge("a", "c", 1)
                .edge("c", "t", 5)
                .route("s", "t");
        Problem<String> guided = Problem.of("s", route.successors(), "t"::equals, state -> state.equals("a") ? 6 : 0);
        assertThat(search.run(guided).orElseThrow().cost()).isEqualTo(7);
    }

    @ParameterizedTest
    @EnumSource
    void costsOutgrowAnInt(Search search) {
        WeightedGraph<Integer> graph =
                new WeightedGraph<Integer>().edge(0, 1, Integer.MAX_VALUE).edge(1, 2, Integer.MAX_VALUE);
        assertThat(search.run(graph.route(0, 2)).orElseThrow().cost()).isEqualTo(2L * Integer.MAX_VALUE);
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "BIDIRECTIONAL_A_STAR")
    void negativeCostsAreRefused(Search search) {
        Problem<Integer> downhill = Problem.of(0, (n, edges) -> edges.add(n + 1, -1), n -> n == 3);
        assertThatThrownBy(() -> search.run(downhill)).hasMessageContaining("negative");
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "BIDIRECTIONAL_A_STAR")
    void aCodecGivesTheSameAnswerAsObjects(Search search) {
        Problem<Point> room = Problem.of(
                new Point(0, 0),
                (at, edges) -> {
                    edges.add(new Point(Math.min(at.row + 1, 9), at.column), 1);
                    edges.add(new Point(at.row, Math.min(at.column + 1, 19)), 1);
                },
                new Point(9, 19)::equals);
        BitLayout layout = new BitLayout();
        BitLayout.Field row = layout.field(10);
        BitLayout.Field column = layout.field(20);
        Codec<Point> codec = Codec.of(
                at -> row.pack(at.row) | column.pack(at.column),
                bits -> new Point(row.getInt(bits), column.getInt(bits)));

        assertThat(search.run(room.withCodec(codec)).orElseThrow().path())
                .hasSize(29)
                .isEqualTo(search.run(room).orElseThrow().path());
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "BIDIRECTIONAL_A_STAR")
    void aLossyCodecProvesNothing(Search search) {
        Problem<Integer> count = Problem.of(0, (n, edges) -> edges.add(n + 1, 1), n -> n == 20);
        assertThatThrownBy(() -> search.run(count.withCodec(Codec.of(n -> n % 16, bits -> (int) bits))))
                .hasMessageContaining("the codec loses");
    }

    @Test
    void aRouteNeedsVerticesOfTheGraph() {
        WeightedGraph<String> graph = new WeightedGraph<String>().edge("inn", "mill", 1);
        assertThatThrownBy(() -> graph.route("inn", "mil")).hasMessage("the graph has no vertex mil");
        assertThatThrownBy(() -> graph.route("in", "in")).hasMessage("the graph has no vertex in");
        assertThat(Search.A_STAR.run(graph.route("mill", "inn"))).isInstanceOf(Outcome.Exhausted.class);
    }

    @Test
    void tiesGoToTheStateNearestTheGoal() {
        Problem<Point> plain = Problem.of(
                new Point(0, 0),
                (at, edges) -> {
                    edges.add(new Point(at.row + 1, at.column), 1);
                    edges.add(new Point(at.row, at.column + 1), 1);
                },
                new Point(50, 50)::equals,
                at -> (long) Math.abs(50 - at.row) + Math.abs(50 - at.column));
        assertThat(Search.A_STAR.run(plain).statistics().expanded()).isEqualTo(100);
    }

    /** Past the states that it always remembers, the table must still cut off a grid's countless equal routes. */
    @Test
    void iterativeDeepeningCrossesALargeGridOnce() {
        Problem<Integer> noWayOut = Problem.of(
                0,
                (cell, edges) -> {
                    if (cell % 200 < 199) {
                        edges.add(cell + 1, 0);
                    }
                    if (cell / 200 < 199) {
                        edges.add(cell + 200, 0);
                    }
                },
                cell -> false);
        assertThat(Search.IDA_STAR.run(
                        noWayOut, Limits.NONE.withStates(1_000_000).start()))
                .isInstanceOf(Outcome.Exhausted.class);
    }

    @Test
    void bidirectionalSearchSaysWhatItNeeds() {
        Problem<Integer> oneWay = Problem.of(0, (n, edges) -> edges.add(n + 1, 1), n -> n == 3);
        assertThatThrownBy(() -> Search.BIDIRECTIONAL_A_STAR.run(oneWay)).hasMessageContaining("withReverse");
    }

    @Test
    void neighbouringSeedsGiveDifferentDraws() {
        assertThat(new SplitMix(0).nextLong()).isEqualTo(0xe220a8397b1dcdafL);
        assertThat(LongStream.range(0, 6)
                        .map(seed -> new SplitMix(seed).nextInt(4))
                        .distinct()
                        .count())
                .isGreaterThan(1);
    }
}
