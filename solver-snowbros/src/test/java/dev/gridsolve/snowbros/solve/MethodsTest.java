package dev.gridsolve.snowbros.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.random.SplitMix;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Search;
import dev.gridsolve.search.Stop;
import dev.gridsolve.snowbros.Levels;
import dev.gridsolve.snowbros.model.Model;
import dev.gridsolve.snowbros.model.Watchdog;
import dev.gridsolve.snowbros.plugin.SnowBrosGame;
import dev.gridsolve.snowbros.stage.Stage;
import dev.gridsolve.snowbros.stage.Tiles;
import dev.gridsolve.spi.Answer;
import java.util.List;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

/**
 * On a tiny level the first method to finish hides the others, so each is held here on its own against Dijkstra's
 * algorithm over errands.
 */
class MethodsTest {
    @Property(seed = "8", tries = 60, shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
    void everyBoundIsTrueAndEveryRouteWins(@ForAll long seed) {
        String text = level(new SplitMix(seed));
        Model model = new Model(new Stage(Tiles.NOTATION.read(text)), new Watchdog(Budget.unlimited()));
        Stops stops = new Stops(model);
        Estimator none = new Estimator(model.players, List.of());
        long cheapest = new RouteSpace(model, none, new Best(model))
                .solve(Search.DIJKSTRA, Budget.unlimited())
                .cost();

        assertThat(QuickBound.of(model)).as(text).isLessThanOrEqualTo(cheapest);

        Best byTours = new Best(model);
        new TourCases(stops, byTours).advance(20_000, sketch -> {});
        assertThat(byTours.lowerBound()).as(text).isBetween(1L, cheapest);

        Patterns patterns = new Patterns(stops);
        for (long work : new long[] {1 << 13, 1 << 22}) {
            Attempt attempt = new RouteSpace(model, patterns.grownTo(work), new Best(model))
                    .solve(Search.A_STAR, Budget.unlimited());
            assertThat(attempt.cost()).as(text).isEqualTo(cheapest);
        }

        Best annealed = new Best(model);
        new Annealer(stops, annealed).rework(1_000_000);
        long planned = annealed.cost();
        Answer.Win win = annealed.answer(Stop.GAVE_UP).orElseThrow();
        SnowBrosGame game = new SnowBrosGame();
        assertThat(win.fault(game.play(game.read(text)))).as(text).isEmpty();
        assertThat(win.cost()).as(text).isBetween(cheapest, planned);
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
