package dev.gridsolve.rules;

import dev.gridsolve.level.Blueprint;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Search;
import dev.gridsolve.spi.Answer;
import dev.gridsolve.spi.Checker;
import dev.gridsolve.spi.Game;
import dev.gridsolve.spi.Move;
import dev.gridsolve.spi.Play;
import dev.gridsolve.spi.Solver;
import dev.gridsolve.spi.Verdict;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * A game that is its tiles and its rules. It is solved by the general searches and checked by {@link RulesChecker}; a
 * game with something faster overrides {@link #solvers()} or {@link #checker()}.
 *
 * @param <L> a level, immutable
 */
public abstract class RuleBasedGame<L> implements Game<L> {
    protected RuleBasedGame() {}

    /** The rules of one level. */
    public abstract Rules<?> rules(L level);

    @Override
    public Play play(L level) {
        return new RulesPlay<>(rulesOf(level));
    }

    @Override
    public List<Solver<L>> solvers() {
        return List.of(
                general("astar", "A*, move by move", Search.A_STAR),
                general("bfs", "breadth-first search; every move must cost the same", Search.BREADTH_FIRST),
                general("dijkstra", "Dijkstra's algorithm, move by move", Search.DIJKSTRA),
                general("idastar", "IDA*, move by move in bounded memory", Search.IDA_STAR));
    }

    @Override
    public Answer solveFrom(L level, List<Move> played, Budget budget) {
        return new Continuations<>(rulesOf(level)).solveAfter(played, budget);
    }

    @Override
    public Optional<Checker<L>> checker() {
        return Optional.of(new Checker<>() {
            @Override
            public Verdict check(L level, Budget budget) {
                return RulesChecker.check(rulesOf(level), budget);
            }

            @Override
            public Verdict check(L level, Blueprint blueprint, Budget budget) {
                return RulesChecker.check(rulesOf(level), blueprint, budget);
            }
        });
    }

    private Rules<?> rulesOf(L level) {
        return Objects.requireNonNull(rules(level), () -> getClass().getName() + ".rules returned null");
    }

    private Solver<L> general(String name, String summary, Search search) {
        return new Solver<>(name, summary, (level, budget) -> new RulesSpace<>(rulesOf(level)).solve(search, budget));
    }
}
