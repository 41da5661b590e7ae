package dev.gridsolve.snowbros.plugin;

import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Notation;
import dev.gridsolve.mechanics.Behaviour;
import dev.gridsolve.paint.Link;
import dev.gridsolve.rules.RuleBasedGame;
import dev.gridsolve.rules.Rules;
import dev.gridsolve.search.Budget;
import dev.gridsolve.snowbros.check.SnowBrosChecker;
import dev.gridsolve.snowbros.generate.Arcade;
import dev.gridsolve.snowbros.logic.LogicSolver;
import dev.gridsolve.snowbros.reach.LeastJump;
import dev.gridsolve.snowbros.reach.Winnability;
import dev.gridsolve.snowbros.rules.SnowBrosRules;
import dev.gridsolve.snowbros.solve.Algorithm;
import dev.gridsolve.snowbros.solve.SnowBrosSolver;
import dev.gridsolve.snowbros.stage.Mechanism;
import dev.gridsolve.snowbros.stage.Objective;
import dev.gridsolve.snowbros.stage.SnowBrosNotation;
import dev.gridsolve.snowbros.stage.Stage;
import dev.gridsolve.snowbros.stage.StageWorkbench;
import dev.gridsolve.spi.Answer;
import dev.gridsolve.spi.Checker;
import dev.gridsolve.spi.Generator;
import dev.gridsolve.spi.Move;
import dev.gridsolve.spi.Solver;
import dev.gridsolve.spi.Verdict;
import dev.gridsolve.spi.Workbench;
import dev.gridsolve.text.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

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
        return new SnowBrosRules(level);
    }

    @Override
    public String goal(Stage level) {
        return Objective.of(level);
    }

    @Override
    public List<Link> links(Stage level) {
        return StageLinks.of(level);
    }

    @Override
    public List<Solver<Stage>> solvers() {
        List<Solver<Stage>> solvers = new ArrayList<>();
        for (Algorithm algorithm : Algorithm.values()) {
            solvers.add(new Solver<>(
                    Values.spell(algorithm), algorithm.summary, (level, budget) -> solve(level, algorithm, budget)));
        }
        return solvers;
    }

    @Override
    public Answer solveFrom(Stage level, List<Move> played, Budget budget) {
        return level.hasLogic()
                ? super.solveFrom(level, played, budget)
                : new Landings<>(level, rules(level), budget).solveAfter(played);
    }

    @Override
    public Optional<Checker<Stage>> checker() {
        return Optional.of(new Checker<>() {
            @Override
            public Verdict check(Stage level, Budget budget) {
                Verdict verdict = SnowBrosChecker.check(level, budget);
                return verdict instanceof Verdict.Unsolvable lost
                        ? new Verdict.Unsolvable(lost.reason() + advice(level, budget), lost.unreachable())
                        : verdict;
            }

            /** The advice on a level that cannot be won takes longer than the verdict. */
            @Override
            public boolean isSound(Stage level, Budget budget) {
                Checker<Stage> withoutAdvice = SnowBrosChecker::check;
                return withoutAdvice.isSound(level, budget);
            }
        });
    }

    @Override
    public Workbench workbench(Stage level, Blueprint blueprint) {
        return StageWorkbench.of(level);
    }

    @Override
    public Optional<Generator> generator() {
        return Optional.of(new Arcade());
    }

    private Answer solve(Stage level, Algorithm algorithm, Budget budget) {
        if (algorithm == Algorithm.BFS && (level.starts.size() > 1 || level.hasThreat())) {
            throw new LevelException(
                    "bfs needs every move to cost the same, so one player and no threat; use dijkstra");
        }
        Answer answer = level.hasLogic()
                ? LogicSolver.solve(level, () -> play(level), algorithm.moveByMove(), budget)
                : SnowBrosSolver.solve(level, algorithm, budget);
        return answer instanceof Answer.Unsolvable lost
                ? new Answer.Unsolvable(lost.reason() + advice(level, budget))
                : answer;
    }

    /** What would make a level winnable that is not. */
    private String advice(Stage level, Budget budget) {
        List<Behaviour> used =
                level.mechanisms().stream().map(Mechanism::behaviour).distinct().toList();
        return level.mechanics.unprovided(used).stream()
                        .map(missing -> "; " + missing)
                        .collect(Collectors.joining())
                + LeastJump.advice(level, level.hasLogic() ? LogicSolver::canBeWon : Winnability::of, budget);
    }
}
