package dev.gridsolve.task.check;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.graph.Flood;
import dev.gridsolve.task.Task;
import java.util.function.IntPredicate;

/** A flood through a task's places, in which an arc that is refused is tried again once others have been passed. */
final class GatedFlood {
    private final Task task;
    private final Flood flood;
    private final IntList refused = new IntList();

    /** Whether the run has entered a thing, which is all that can open an arc. */
    private boolean entered;

    GatedFlood(Task task) {
        this.task = task;
        flood = new Flood(task.places());
    }

    /**
     * Spreads from the sources. The result, whose entries are arcs, holds until the next run.
     *
     * @param pass whether an arc can be passed now; it may note what its thing gains. An arc with no thing, into a place that is reached, is not offered
     */
    Flood run(int[] sources, IntPredicate pass) {
        flood.startAt(sources);
        refused.clear();
        entered = false;
        do {
            for (int place = flood.next(); place != NONE; place = flood.next()) {
                for (int arc = task.firstArc(place), end = task.firstArc(place + 1); arc < end; arc++) {
                    boolean tellsNothing =
                            flood.reached(task.head(arc)) && task.rule(arc).thing() == NONE;
                    if (!tellsNothing && !offer(arc, pass)) {
                        refused.add(arc);
                    }
                }
            }
        } while (entered && retry(pass));
        return flood;
    }

    /** Returns whether any arc was passed. */
    private boolean retry(IntPredicate pass) {
        int before = refused.size();
        int left = 0;
        for (int i = 0; i < before; i++) {
            if (!offer(refused.get(i), pass)) {
                refused.set(left++, refused.get(i));
            }
        }
        refused.truncate(left);
        return left < before;
    }

    private boolean offer(int arc, IntPredicate pass) {
        boolean passed = pass.test(arc);
        if (passed) {
            flood.reach(task.head(arc), arc);
            entered |= task.rule(arc).thing() != NONE;
        }
        return passed;
    }
}
