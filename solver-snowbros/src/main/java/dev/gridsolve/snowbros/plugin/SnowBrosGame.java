package dev.gridsolve.snowbros.plugin;

import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.Notation;
import dev.gridsolve.rules.RuleBasedGame;
import dev.gridsolve.rules.Rules;
import dev.gridsolve.search.Budget;
import dev.gridsolve.snowbros.check.SnowBrosChecker;
import dev.gridsolve.snowbros.generate.Arcade;
import dev.gridsolve.snowbros.rules.SnowBrosRules;
import dev.gridsolve.snowbros.solve.Algorithm;
import dev.gridsolve.snowbros.solve.SnowBrosSolver;
import dev.gridsolve.snowbros.stage.Objective;
import dev.gridsolve.snowbros.stage.SnowBrosNotation;
import dev.gridsolve.snowbros.stage.Stage;
import dev.gridsolve.spi.Answer;
import dev.gridsolve.spi.Checker;
import dev.gridsolve.spi.Generator;
import dev.gridsolve.spi.Solver;
import dev.gridsolve.spi.Verdict;
import dev.gridsolve.text.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Snow Bros as a plugin. */
public final class SnowBrosGame extends RuleBasedGame<Stage> {
    @Override
    public String id() {
        return "snowbros";
    }

    @Override
    public String summary() {
        return "Clear a platform level of its enemies, in the best order.";
    }

    @Override
    public Notation notation() {
        return SnowBrosNotation.NOTATION;
    }

    @Override
    public Stage level(Blueprint blueprint) {
        return new Stage(blueprint);
    }

    @Override
    public Rules<?> rules(Stage level) {
        return SnowBrosRules.of(level);
    }

    @Override
    public String goal(Stage level) {
        return Objective.of(level);
    }

    @Override
    public List<Solver<Stage>> solvers() {
        List<Solver<Stage>> solvers = new ArrayList<>();
        for (Algorithm algorithm : Algorithm.values()) {
            solvers.add(new Solver<>(
                    Values.spell(algorithm),
                    algorithm.summary(),
                    (level, budget) -> SnowBrosSolver.solve(level, algorithm, budget)));
        }
        return solvers;
    }

    @Override
    public Optional<Checker<Stage>> checker() {
        return Optional.of(this::check);
    }

    @Override
    public Optional<Generator> generator() {
        return Optional.of(new Arcade());
    }

    /** Whether the level can be won, and whether it still can from wherever legal moves lead. */
    public Verdict check(Stage level, Budget budget) {
        return SnowBrosChecker.check(level, () -> play(level), budget);
    }

    /** The cheapest way to win, or the best that was found within the budget. */
    public Answer solve(Stage level, Budget budget) {
        return SnowBrosSolver.solve(level, Algorithm.AUTO, budget);
    }
}
