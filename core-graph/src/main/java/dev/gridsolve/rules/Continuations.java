package dev.gridsolve.rules;

import dev.gridsolve.collect.StateTable;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Outcome;
import dev.gridsolve.search.PackedSpace;
import dev.gridsolve.search.Search;
import dev.gridsolve.spi.Answer;
import dev.gridsolve.spi.Move;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Questions about the plays that go on from a state. Each forgets its states once it is answered. */
record Continuations<S>(Rules<S> rules) {
    /** The states along legal moves from the start: one more than there are moves. */
    List<S> along(List<Move> moves) {
        List<S> states = new ArrayList<>(List.of(rules.start()));
        for (Move move : moves) {
            states.add(((Step.Legal<S>) rules.step(states.get(states.size() - 1), move)).state());
        }
        return states;
    }

    /** The best way on from where legal moves lead; or any way, if that takes more than half of the time. */
    Answer solveAfter(List<Move> played, Budget budget) {
        S from = along(played).get(played.size());
        Answer best = new RulesSpace<>(rules, from, false)
                .solve(
                        Search.A_STAR,
                        budget.share(Long.MAX_VALUE, budget.remaining().dividedBy(2)));
        if (!(best instanceof Answer.Unknown)) {
            return best instanceof Answer.Win ? best : new Answer.Unsolvable("");
        }
        Outcome<List<Move>> any = anyWin(from, budget);
        if (!(any instanceof Outcome.Found<List<Move>> found)) {
            return Answer.of(any.map(rules.syntax()::write), () -> "");
        }
        long cost = 0;
        for (Move move : found.path()) {
            Step.Legal<S> step = (Step.Legal<S>) rules.step(from, move);
            cost += step.cost();
            from = step.state();
        }
        return Answer.bounded(cost, rules.syntax().write(found.path()), 0);
    }

    /** Looks for any win at all. Moves are taken to be free, which leaves A* to follow the estimate greedily. */
    Outcome<List<Move>> anyWin(S from, Budget budget) {
        RulesSpace<S> space = new RulesSpace<>(rules, from, true);
        return Search.A_STAR.run(space, budget).map(space::moves);
    }

    /**
     * Visits the states that follow, hopeless ones too, nearest first. Play ends at a win.
     *
     * @param visitor returns false to stop
     * @return whether all were visited
     */
    boolean visit(S from, Budget budget, Predicate<S> visitor) {
        RulesSpace<S> space = new RulesSpace<>(rules, from, false);
        StateTable met = new StateTable();
        PackedSpace.Edges meet = (next, cost, move) -> met.intern(next);
        met.intern(space.start());
        for (int i = 0; i < met.size(); i++) {
            S state = space.decode(met.state(i));
            if (!visitor.test(state) || !budget.spend() || !budget.fits(met.bytes() + space.bytes())) {
                return false;
            }
            if (!rules.won(state)) {
                space.expand(met.state(i), meet);
            }
        }
        return true;
    }
}
