package dev.gridsolve.task.check;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.search.Budget;
import dev.gridsolve.task.Counters;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.Walk;
import dev.gridsolve.task.Wayfinder;
import dev.gridsolve.task.relax.Landmarks;
import dev.gridsolve.task.relax.RelaxedReach;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.IntPredicate;

/**
 * The commonest soft-lock of a large task, looked for first: a lone player makes straight for a drop, with only the keys
 * that get them there, and is plainly lost below it. To find none proves nothing.
 */
final class Beeline {
    /** In arcs flooded, roughly. */
    private static final long MAX_WORK = 20_000_000;

    private final Task task;
    private final Counters counters;
    private final Landmarks landmarks;
    private final Wayfinder ways;
    private final RelaxedReach relaxed;
    private long work;

    Beeline(Analysis analysis) {
        task = analysis.task;
        landmarks = analysis.landmarks;
        counters = task.counters();
        ways = new Wayfinder(task);
        relaxed = analysis.relaxed;
    }

    /** For a monotone task. */
    Optional<Walk> softLock(int[] drops, Budget budget) {
        for (int i = 0; i < drops.length && work < MAX_WORK; i++) {
            budget.charge();
            Optional<Walk> lost = walkDown(drops[i])
                    .filter(walk -> !relaxed.run(walk.play(task, walk.length()), RelaxedReach.EVERY_ARC)
                            .mayWin());
            if (lost.isPresent()) {
                return lost;
            }
        }
        return Optional.empty();
    }

    /** Empty if the keys do not last, or the game is won on the way. */
    private Optional<Walk> walkDown(int drop) {
        BitSet keys = landmarks.onOneWayThrough(drop);
        long[] state = task.start();
        Walk walk = new Walk();
        IntPredicate usable = arc -> counters.admits(state, task.rule(arc))
                && !counters.isFresh(state, task.rule(arc).thing());
        IntPredicate wanted = arc -> counters.admits(state, task.rule(arc))
                && (arc == drop
                        || (counters.isFresh(state, task.rule(arc).thing())
                                && keys.get(task.rule(arc).thing())));
        for (int last = NONE; last != drop; work += task.arcs()) {
            IntList way = ways.through(counters.place(state, 0), usable, wanted);
            if (way.isEmpty()) {
                return Optional.empty();
            }
            for (int i = 0; i < way.size(); i++) {
                last = way.get(i);
                walk.add(0, last);
                task.move(state, 0, last);
                if (task.isWon(state)) {
                    return Optional.empty();
                }
            }
        }
        return Optional.of(walk);
    }
}
