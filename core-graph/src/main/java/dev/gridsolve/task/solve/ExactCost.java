package dev.gridsolve.task.solve;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.graph.Digraph;
import dev.gridsolve.graph.Dijkstra;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.PackedSpace;
import dev.gridsolve.search.WideStates;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.Wayfinder;
import dev.gridsolve.task.reduce.MoveGraph;
import dev.gridsolve.task.reduce.Shortcuts;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * The exact cost of a win from any state of a lone player's task, if it has few enough to list. It is a perfect estimate
 * for a game that adds only delays to the task.
 */
public final class ExactCost {
    private static final int MAX_STATES = 300_000;

    private final Task task;
    private final Digraph entering;
    private final Shortcuts shortcuts;
    private final WideStates states;
    private final int listed;
    private final Dijkstra toWin;

    /** For each state of the counters that has been asked about, the cost from every place. */
    private final WideStates valuations;

    private final List<Dijkstra> fields = new ArrayList<>();
    private final long[] scratch;

    private ExactCost(Task task, Budget budget) {
        this.task = task;
        entering = task.entering();
        scratch = task.start();
        valuations = new WideStates(scratch.length);
        shortcuts = new Shortcuts(task, budget);
        states = new WideStates(scratch.length);
        states.intern(scratch);
        BitSet won = new BitSet();
        toWin = new MoveGraph(
                        shortcuts.reduction.task(), states, budget, (state, node) -> won.set(node, task.isWon(state)))
                .costsTo(won);
        listed = states.size();
    }

    public static Optional<ExactCost> of(Task task, Budget budget) {
        return task.players() > 1 ? Optional.empty() : budget.attempt(MAX_STATES, share -> new ExactCost(task, share));
    }

    /** As {@link PackedSpace#estimate}, for a state that can be reached. It may have further words. */
    public long of(long[] state) {
        System.arraycopy(state, 0, scratch, 0, scratch.length);
        task.counters().setPlace(scratch, 0, Task.LIMBO);
        int valuation = valuations.intern(scratch);
        if (valuation == fields.size()) {
            fields.add(field(scratch));
        }
        return fields.get(valuation).cost(task.counters().place(state, 0));
    }

    private Dijkstra field(long[] valuation) {
        boolean done = task.counters().holds(valuation, task.goal());
        Dijkstra field = new Dijkstra(task.places())
                .startAt(done ? task.finishes(0).stream().toArray() : new int[0]);
        for (int arc = 0; arc < task.arcs(); arc++) {
            if (!shortcuts.isPlain(arc) && !task.isForced(task.tail(arc))) {
                long[] next = valuation.clone();
                long cost = task.move(next, 0, arc);
                int node = cost == Task.ILLEGAL ? listed : states.intern(next);
                if (node < listed && toWin.cost(node) != Dijkstra.UNREACHED) {
                    field.reach(task.tail(arc), cost + toWin.cost(node), NONE);
                }
            }
        }
        Wayfinder.spreadBack(task, entering, field, shortcuts::isPlain, task::cost);
        return field;
    }
}
