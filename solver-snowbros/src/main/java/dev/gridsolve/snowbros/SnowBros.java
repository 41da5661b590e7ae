package dev.gridsolve.snowbros;

import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.Notation;
import dev.gridsolve.rules.RuleBasedGame;
import dev.gridsolve.rules.Rules;
import dev.gridsolve.search.Budget;
import dev.gridsolve.snowbros.rules.SnowBrosRules;
import dev.gridsolve.snowbros.stage.Stage;
import dev.gridsolve.snowbros.stage.Tiles;
import dev.gridsolve.snowbros.stage.Wording;
import dev.gridsolve.spi.Answer;

/**
 * The game, as a plugin and as a library.
 *
 * <pre>{@code
 * SnowBros game = new SnowBros();
 * SnowBrosLevel level = game.read("@..e\n####");
 * Answer answer = game.solve(level, Budget.unlimited());
 * }</pre>
 */
public final class SnowBros extends RuleBasedGame<SnowBrosLevel> {
    public SnowBros() {}

    @Override
    public String id() {
        return "snowbros";
    }

    @Override
    public String summary() {
        return "clear a platform level of its enemies in the best order";
    }

    @Override
    public Notation notation() {
        return Tiles.NOTATION;
    }

    @Override
    public SnowBrosLevel level(Blueprint blueprint) {
        return new SnowBrosLevel(new Stage(blueprint));
    }

    @Override
    public Rules<?> rules(SnowBrosLevel level) {
        return SnowBrosRules.of(level.stage());
    }

    @Override
    public String goal(SnowBrosLevel level) {
        return Wording.goal(level.stage());
    }

    /** The cheapest way to win, or the best that was found within the budget. */
    public Answer solve(SnowBrosLevel level, Budget budget) {
        return solvers().get(0).solve(level, budget);
    }
}
