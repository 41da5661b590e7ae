package dev.gridsolve.task;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.graph.Digraph;
import dev.gridsolve.graph.Dijkstra;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;

/** Cheapest ways through a task's places, along the arcs that the caller allows. Each search replaces the last. */
public final class Wayfinder {
    private final Task task;
    private final Dijkstra search;

    public Wayfinder(Task task) {
        this.task = task;
        search = new Dijkstra(task.places());
    }

    /** The first place that passes the test, of those reached cheapest first; or {@link Digraph#NONE}. */
    public int nearest(int source, IntPredicate usableArc, IntPredicate goal) {
        search.startAt(source);
        for (int place = search.next(); place != NONE; place = search.next()) {
            if (goal.test(place)) {
                return place;
            }
            for (int arc = task.firstArc(place); arc < task.firstArc(place + 1); arc++) {
                if (usableArc.test(arc)) {
                    search.reach(task.head(arc), search.cost(place) + task.cost(arc), arc);
                }
            }
        }
        return NONE;
    }

    /** The way to the nearest wanted arc, and that arc. Empty if there is none. */
    public IntList through(int source, IntPredicate usableArc, IntPredicate wantedArc) {
        int tail = nearest(source, usableArc, place -> firstOf(place, wantedArc) != NONE);
        if (tail == NONE) {
            return new IntList();
        }
        IntList way = wayTo(tail);
        way.add(firstOf(tail, wantedArc));
        return way;
    }

    /**
     * Runs a search that has been started from some goals against the arcs, to get the cost from every place to them.
     *
     * @param entering as from {@link Task#entering()}
     */
    public static void spreadBack(
            Task task, Digraph entering, Dijkstra search, IntPredicate usableArc, IntToLongFunction cost) {
        for (int place = search.next(); place != NONE; place = search.next()) {
            for (int way = 0; way < entering.degree(place); way++) {
                int arc = entering.successor(place, way);
                if (usableArc.test(arc)) {
                    search.reach(task.tail(arc), search.cost(place) + cost.applyAsLong(arc), arc);
                }
            }
        }
    }

    /** Of a place that the last search came to. */
    public long cost(int place) {
        return search.cost(place);
    }

    /** The arcs to a place that the last search came to. */
    public IntList wayTo(int place) {
        IntList way = new IntList();
        for (int arc = search.entry(place); arc != NONE; arc = search.entry(task.tail(arc))) {
            way.add(arc);
        }
        way.reverse();
        return way;
    }

    private int firstOf(int place, IntPredicate wantedArc) {
        for (int arc = task.firstArc(place); arc < task.firstArc(place + 1); arc++) {
            if (wantedArc.test(arc)) {
                return arc;
            }
        }
        return NONE;
    }
}
