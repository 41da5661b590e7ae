package dev.gridsolve.tomb.guard;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.graph.Digraph;
import dev.gridsolve.graph.Dijkstra;
import dev.gridsolve.task.Rule;
import dev.gridsolve.task.Walk;
import dev.gridsolve.task.Wayfinder;
import dev.gridsolve.task.relax.Monotonicity;
import dev.gridsolve.tomb.compile.MazeTask;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Steers a search among guards along a walk that was made without them: the same changes, in the same order, by the same
 * explorers. Its estimate is too high, so that the search presses on. It may hold no way where there is one.
 */
final class PlanSpace extends PatrolSpace {
    private static final int WEIGHT = 2;
    private static final long OFF_PLAN = 1L << 40;

    /** A move of the plan that changes a counter, or is an explorer's last. */
    private final class Stage {
        final int player;
        final int arc;
        final long[] before;
        final long costSoFar;
        private @Nullable Dijkstra field;

        Stage(int player, int arc, long[] before, long costSoFar) {
            this.player = player;
            this.arc = arc;
            this.before = before;
            this.costSoFar = costSoFar;
        }

        long costFrom(long[] state) {
            if (field == null) {
                field = new Dijkstra(task.places()).startAt(task.tail(arc));
                Wayfinder.spreadBack(task, entering, field, other -> isIdle(before, other), task::cost);
                bytes += 16L * task.places();
            }
            return Math.min(field.cost(task.counters().place(state, player)), OFF_PLAN);
        }
    }

    private final Digraph entering;
    private final Monotonicity monotonicity;
    private final List<Stage> stages = new ArrayList<>();
    private final long[] end;
    private final boolean wins;
    private final int stageWord;
    private long total;
    private long bytes;

    /** A plan that wins may be left to pick things up early. Any other is followed to the very state that it ends in. */
    PlanSpace(MazeTask tomb, Outset outset, Walk plan) {
        super(tomb, outset, 1, state -> 0);
        entering = task.entering();
        monotonicity = new Monotonicity(task);
        stageWord = tickWord + 1;
        end = task.start();
        int[] lastMoves = new int[task.players()];
        IntStream.range(0, plan.length()).forEach(i -> lastMoves[plan.player(i)] = i);
        for (int i = 0; i < plan.length(); i++) {
            if (!isIdle(end, plan.arc(i)) || lastMoves[plan.player(i)] == i) {
                stages.add(new Stage(plan.player(i), plan.arc(i), end.clone(), total));
            }
            total += task.move(end, plan.player(i), plan.arc(i));
        }
        wins = task.isWon(end);
    }

    @Override
    public long bytes() {
        return super.bytes() + bytes;
    }

    @Override
    protected boolean isGoal(long[] state) {
        return wins ? task.isWon(state) : Arrays.equals(state, 0, end.length, end, 0, end.length);
    }

    @Override
    protected long estimate(long[] state) {
        if (state[stageWord] == stages.size()) {
            return 0;
        }
        Stage stage = stages.get((int) state[stageWord]);
        return WEIGHT * (stage.costFrom(state) + total - stage.costSoFar);
    }

    @Override
    boolean allows(long[] state, long[] next, int player, int arc) {
        int done = (int) state[stageWord];
        Stage stage = done < stages.size() ? stages.get(done) : null;
        if (arc != NONE && stage != null && stage.player == player && isAlike(arc, stage.arc)) {
            done++;
        } else if (arc != NONE && !isIdle(state, arc) && !(wins && isGain(arc))) {
            return false;
        }
        while (done < stages.size() - 1 && isGain(stages.get(done).arc) && isIdle(next, stages.get(done).arc)) {
            done++;
        }
        next[stageWord] = done;
        return wins || !task.isWon(next);
    }

    private boolean isAlike(int arc, int planned) {
        return arc == planned
                || (task.head(arc) == task.head(planned) && !monotonicity.stirs(arc) && !monotonicity.stirs(planned));
    }

    private boolean isGain(int arc) {
        int thing = task.rule(arc).thing();
        return thing != NONE && !monotonicity.stirs(arc) && !task.counters().hasPrice(thing);
    }

    private boolean isIdle(long[] state, int arc) {
        Rule rule = task.rule(arc);
        return !task.isForced(task.head(arc))
                && !task.counters().isFresh(state, rule.thing())
                && task.counters().admits(state, rule)
                && task.counters().isIdle(state, rule);
    }
}
