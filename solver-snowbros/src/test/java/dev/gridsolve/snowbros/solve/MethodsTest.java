package dev.gridsolve.snowbros.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.graph.Incumbent;
import dev.gridsolve.random.SplitMix;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Outcome;
import dev.gridsolve.search.Search;
import dev.gridsolve.snowbros.Levels;
import dev.gridsolve.snowbros.anneal.RuinAndRecreate;
import dev.gridsolve.snowbros.astar.AdditiveHeuristic;
import dev.gridsolve.snowbros.astar.PatternSelection;
import dev.gridsolve.snowbros.astar.SubgoalSpace;
import dev.gridsolve.snowbros.model.Model;
import dev.gridsolve.snowbros.model.Script;
import dev.gridsolve.snowbros.model.Waypoints;
import dev.gridsolve.snowbros.model.WinningRoute;
import dev.gridsolve.snowbros.plugin.SnowBrosGame;
import dev.gridsolve.snowbros.stage.Stage;
import dev.gridsolve.snowbros.tour.LandmarkBranching;
import dev.gridsolve.snowbros.tour.LandmarkTour;
import dev.gridsolve.spi.Replay;
import java.util.List;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/**
 * On a tiny level the first method to finish hides the others, so each is held here on its own against Dijkstra's
 * algorithm over subgoals.
 */
class MethodsTest {
    @Property(seed = "8", tries = 60, shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
    void everyBoundIsTrueAndEveryRouteWins(@ForAll long seed) {
        String text = level(new SplitMix(seed));
        Stage stage = Levels.read(text);
        Model model = new Model(stage, Budget.unlimited());
        Waypoints waypoints = new Waypoints(model);
        Outcome<?> truth = new SubgoalSpace(model, new AdditiveHeuristic(model.players, List.of()), new Incumbent<>())
                .solve(Search.DIJKSTRA, Budget.unlimited());

        long cheapest = truth.orElseThrow().cost();
        assertThat(cheapest).as(text).isLessThan(Incumbent.INFINITE);

        long dearestTarget =
                model.targets().stream().mapToLong(model::earliestRemoval).max().orElseThrow();
        assertThat(ManhattanBound.of(model)).as(text).isBetween(dearestTarget, cheapest);

        Incumbent<WinningRoute> byTours = new Incumbent<>();
        new LandmarkBranching(waypoints, byTours).advance(1 << 26, sketch -> {});
        long least = LandmarkTour.isExact(model) ? cheapest : cheapest / 3;
        assertThat(byTours.bound()).as(text).isBetween(least, cheapest);

        long estimate = 0;
        PatternSelection patterns = new PatternSelection(waypoints);
        for (long work : new long[] {1 << 13, 1 << 22}) {
            SubgoalSpace space = new SubgoalSpace(model, patterns.grownTo(work), new Incumbent<>());
            estimate = space.estimate(space.start());
            assertThat(estimate).as(text).isLessThanOrEqualTo(cheapest);
            assertThat(space.solve(Search.A_STAR, Budget.unlimited())
                            .orElseThrow()
                            .cost())
                    .as(text)
                    .isEqualTo(cheapest);
        }

        assertThat(estimate).as(text).isGreaterThan(cheapest / 2);

        Incumbent<WinningRoute> annealed = new Incumbent<>();
        new RuinAndRecreate(waypoints, annealed).rework(1_000_000);
        Script script = Script.of(model, annealed.solution().orElseThrow().route());
        assertThat(Replay.of(new SnowBrosGame().play(stage), script.text()))
                .as(text)
                .isEqualTo(new Replay.Won(script.cost()));
        assertThat(script.cost()).as(text).isBetween(cheapest, Math.min(annealed.cost(), cheapest + cheapest / 4));
    }

    /** A generated level with a few things hung in mid-air, where they can be reached in several states of a jump. */
    private static String level(SplitMix random) {
        int players = random.nextInt(3) == 0 ? 2 : 1;
        int enemies = players == 1 ? 8 : 3;
        String options = "size=18x10 players=%d enemies=%d threat=%d snowballs=%d exits=%d chains=%b"
                .formatted(
                        players,
                        enemies,
                        random.nextInt(2) * 5,
                        random.nextInt(3),
                        random.nextInt(2),
                        random.nextInt(4) > 0);
        StringBuilder text = new StringBuilder(Levels.generate(random.nextLong(), options));
        int line = text.length() - text.lastIndexOf("\n", text.length() - 2) - 1;
        for (char glyph : "e$".toCharArray()) {
            int at = text.length() - 3 * line + 1 + random.nextInt(16);
            if (text.charAt(at) == '.') {
                text.setCharAt(at, glyph);
            }
        }
        return text.toString();
    }
}
