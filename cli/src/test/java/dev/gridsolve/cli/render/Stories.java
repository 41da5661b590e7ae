package dev.gridsolve.cli.render;

import dev.gridsolve.cli.render.play.Playground;
import dev.gridsolve.cli.report.Puzzle;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Limits;
import dev.gridsolve.spi.Game;
import dev.gridsolve.spi.Spawns;
import java.util.List;
import java.util.ServiceLoader;

/** Small stories from the built-in games. */
public final class Stories {
    public static final String CORRIDOR = "#######\n#@.a.A*\n#######\n";
    public static final String MARKUP = "</title></script><script>alert(1)</script> & {{film}} $1 \033[2J";

    private Stories() {}

    /** Five steps to the right: the key at tick 2, the door at 4 and the exit at 5. */
    public static Story corridor() {
        return played("tomb", CORRIDOR, "RRRRR");
    }

    /** One step, then a kick whose snowball sweeps away the second enemy. */
    public static Story kick() {
        return played("snowbros", "#######\n#@e.e.#\n#######\n", "R>");
    }

    /** Two players who kick on the same tick. */
    public static Story twoKicks() {
        return played("snowbros", "#############\n#@e.e.#@e...#\n#############\n", "R>2R>");
    }

    public static Story played(String game, String level, String moves) {
        return story(game(game), level, moves);
    }

    public static Story solved(String game, String level) {
        return played(game, level, solve(game(game), level));
    }

    /** A full board by the quickest agent to play. */
    public static Playground playground(String game, String level) {
        return playground(game(game), game(game).notation().read(level));
    }

    public static <L> Playground playground(Game<L> game, Blueprint level) {
        return new Puzzle<>("level", game, level, Spawns.of(game, level), List.of()).playground(Limits.NONE);
    }

    public static Story snake(int side) {
        return solved("snake", "size: " + side + "x" + side + "\neffort: fast\n");
    }

    public static Story titled(Story story, String title) {
        return new Story(
                title,
                title,
                story.backdrop(),
                story.links(),
                story.play(),
                story.moves(),
                story.stranded(),
                story.unreachable());
    }

    public static <L> Story story(Game<L> game, String text, String moves) {
        Blueprint blueprint = game.notation().read(text);
        L level = game.level(blueprint);
        return new Story(
                "title",
                "caption",
                game.backdrop(blueprint),
                game.links(level),
                () -> game.play(level),
                moves,
                List.of(),
                List.of());
    }

    private static <L> String solve(Game<L> game, String text) {
        return game.solvers()
                .get(0)
                .solve(game.read(text), Budget.unlimited())
                .orElseThrow()
                .moves();
    }

    public static Game<?> game(String id) {
        for (Game<?> game : ServiceLoader.load(Game.class)) {
            if (game.id().equals(id)) {
                return game;
            }
        }
        throw new IllegalArgumentException(id);
    }
}
