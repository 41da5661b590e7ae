package dev.gridsolve.task.check;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.graph.Digraph;
import dev.gridsolve.search.Budget;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.relax.Landmarks;
import dev.gridsolve.task.relax.Monotonicity;
import dev.gridsolve.task.relax.RelaxedReach;
import java.util.BitSet;
import java.util.List;

/** What is known of a task before any play is tried. Its sets are not to be changed. */
final class Analysis {
    final Task task;
    final Monotonicity monotonicity;
    final BitSet things;
    final BitSet volatiles;
    final List<Currency> currencies;
    final Landmarks landmarks;

    /** By thing: the place that all its arcs begin or end on, or {@link Digraph#NONE}. */
    final int[] sites;

    /** For anyone to run, and to read before another does. */
    final RelaxedReach relaxed;

    Analysis(Task task, Budget budget) {
        this.task = task;
        monotonicity = new Monotonicity(task);
        things = monotonicity.things;
        volatiles = monotonicity.volatiles;
        currencies = Currency.of(task.counters(), things, volatiles);
        landmarks = new Landmarks(task, budget);
        relaxed = new RelaxedReach(task);
        sites = new int[task.counters().size()];
        for (int arc = 0; arc < task.arcs(); arc++) {
            int thing = task.thing(arc);
            if (thing != NONE && sites[thing] != task.tail(arc)) {
                sites[thing] = sites[thing] == Task.LIMBO || sites[thing] == task.head(arc) ? task.head(arc) : NONE;
            }
        }
    }

    /** Takes the monotone things that every play has entered by the time that it achieves the fact. */
    void assume(int fact, long[] state) {
        BitSet entered = landmarks.of(fact);
        for (int thing = entered.nextSetBit(0); thing >= 0; thing = entered.nextSetBit(thing + 1)) {
            if (!volatiles.get(thing)) {
                task.counters().take(state, thing);
            }
        }
    }
}
