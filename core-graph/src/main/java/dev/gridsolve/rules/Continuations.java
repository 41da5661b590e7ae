package dev.gridsolve.rules;

import dev.gridsolve.collect.StateTable;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Outcome;
import dev.gridsolve.search.PackedSpace;
import dev.gridsolve.search.Search;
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

    /** Looks for any win at all. Moves are taken to be free, which leaves A* to follow the estimate greedily. */
    Outcome<?> anyWin(S from, Budget budget) {
        RulesSpace<S> space = new RulesSpace<>(rules);
        long start = space.encode(from);
        return Search.A_STAR.run(
                new PackedSpace() {
                    @Override
                    public long start() {
                        return start;
                    }

                    @Override
                    public boolean isGoal(long state) {
                        return space.isGoal(state);
                    }

                    @Override
                    public void expand(long state, Edges edges) {
                        space.expand(state, (next, cost, move) -> edges.add(next, 0, move));
                    }

                    @Override
                    public long estimate(long state) {
                        return space.estimate(state);
                    }

                    @Override
                    public long bytes() {
                        return space.bytes();
                    }
                },
                budget);
    }

    /**
     * Visits the states that follow, hopeless ones too, nearest first. Play ends at a win.
     *
     * @param visitor returns false to stop
     * @return whether all were visited
     */
    boolean visit(S from, Budget budget, Predicate<S> visitor) {
        RulesSpace<S> space = new RulesSpace<>(rules);
        StateTable met = new StateTable();
        PackedSpace.Edges meet = (next, cost, move) -> met.intern(next);
        met.intern(space.encode(from));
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
