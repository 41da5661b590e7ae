package dev.gridsolve.rules;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Search;
import dev.gridsolve.search.StateGraph;
import dev.gridsolve.search.Stop;
import dev.gridsolve.spi.Answer;
import dev.gridsolve.spi.Verdict;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Checks any game by exploring its states, move by move. */
public final class RulesChecker<S> {
    /** Small levels are explored whole. Larger ones get a look for a soft-lock each time the graph has doubled. */
    private static final long FIRST_ROUND_STATES = 1 << 17;

    private final Rules<S> rules;
    private final RulesSpace<S> space;
    private final StateGraph graph;

    private RulesChecker(Rules<S> rules) {
        this.rules = rules;
        this.space = new RulesSpace<>(rules);
        this.graph = new StateGraph(space);
    }

    public static <S> Verdict check(Rules<S> rules, Budget budget) {
        return new RulesChecker<>(rules).check(budget);
    }

    private Verdict check(Budget budget) {
        boolean winnable = false;
        for (long states = FIRST_ROUND_STATES; ; states *= 2) {
            Optional<Stop> stop = graph.explore(budget.share(states));
            if (!winnable && !graph.hasGoal()) {
                Answer answer = space.solve(Search.A_STAR, budget);
                if (answer instanceof Answer.Unsolvable unsolvable) {
                    return new Verdict.Unsolvable(unsolvable.reason(), List.of());
                }
                if (answer instanceof Answer.Unknown unknown) {
                    return new Verdict.Unknown(unknown.reason());
                }
            }
            winnable = true;
            Optional<Verdict> softLock = softLock();
            if (softLock.isPresent()) {
                return softLock.get();
            }
            if (stop.isEmpty()) {
                return new Verdict.Sound(List.of());
            }
            if (stop.get() != Stop.STATES || budget.exhausted()) {
                return new Verdict.Unknown(stop.get());
            }
        }
    }

    private Optional<Verdict> softLock() {
        OptionalInt first = graph.doomed().stream()
                .filter(node -> rules.settled(space.decode(graph.state(node))))
                .findFirst();
        if (first.isEmpty()) {
            return Optional.empty();
        }
        S stuck = space.decode(graph.state(first.getAsInt()));
        List<Cell> stranded = IntStream.range(0, rules.players())
                .mapToObj(player -> rules.position(stuck, player))
                .toList();
        String story = "there is no way to win from " + stranded.get(0);
        return Optional.of(
                new Verdict.SoftLock(space.movesOf(graph.pathTo(first.getAsInt())), story, stranded, List.of()));
    }
}
