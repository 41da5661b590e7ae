package dev.gridsolve.task.relax;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.graph.Flood;
import dev.gridsolve.task.Task;
import java.util.function.IntPredicate;

/** A flood through a task's places, in which an arc that is refused is tried again once others have been passed. */
public final class GatedFlood {
    private final Task task;
    private final Flood flood;
    private final IntList refused = new IntList();

    public GatedFlood(Task task) {
        this.task = task;
        flood = new Flood(task.places());
    }

    /**
     * Spreads from the sources. The result, whose entries are arcs, holds until the next run.
     *
     * @param pass whether an arc can be passed now; it may note what passing it gains
     */
    public Flood run(int[] sources, IntPredicate pass) {
        flood.startAt(sources);
        refused.clear();
        for (boolean gained = true; gained; ) {
            for (int place = flood.next(); place != NONE; place = flood.next()) {
                for (int arc = task.firstArc(place), end = task.firstArc(place + 1); arc < end; arc++) {
                    boolean tellsNothing =
                            flood.reached(task.head(arc)) && task.rule(arc).isFree();
                    if (!tellsNothing && !offer(arc, pass)) {
                        refused.add(arc);
                    }
                }
            }
            int left = 0;
            for (int i = 0; i < refused.size(); i++) {
                if (!offer(refused.get(i), pass)) {
                    refused.set(left++, refused.get(i));
                }
            }
            gained = left < refused.size();
            refused.truncate(left);
        }
        return flood;
    }

    private boolean offer(int arc, IntPredicate pass) {
        boolean passed = pass.test(arc);
        if (passed) {
            flood.reach(task.head(arc), arc);
        }
        return passed;
    }
}
