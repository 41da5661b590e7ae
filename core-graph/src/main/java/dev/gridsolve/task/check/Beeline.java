package dev.gridsolve.task.check;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.search.Budget;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.Walk;
import dev.gridsolve.task.Wayfinder;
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

    private final Analysis analysis;
    private final Task task;
    private final Wayfinder ways;
    private long work;

    Beeline(Analysis analysis) {
        task = analysis.task;
        this.analysis = analysis;
        ways = new Wayfinder(task);
    }

    /** For a monotone task. */
    Optional<Walk> softLock(int[] drops, Budget budget) {
        for (int i = 0; i < drops.length && work < MAX_WORK; i++) {
            budget.charge();
            Optional<Walk> lost = walkDown(drops[i]);
            if (lost.isPresent()) {
                return lost;
            }
        }
        return Optional.empty();
    }

    /** Empty if the keys do not last, if the game is won on the way, or if it may still be won below. */
    private Optional<Walk> walkDown(int drop) {
        BitSet keys = analysis.landmarks.onOneWayThrough(drop);
        long[] state = task.start();
        Walk walk = new Walk();
        IntPredicate usable = arc -> task.admits(state, arc) && !task.isFresh(state, arc);
        IntPredicate wanted = arc ->
                task.admits(state, arc) && (arc == drop || (task.isFresh(state, arc) && keys.get(task.thing(arc))));
        for (int last = NONE; last != drop; work += task.arcs()) {
            IntList way = ways.through(task.counters().place(state, 0), usable, wanted);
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
        return analysis.relaxed.run(state).mayWin() ? Optional.empty() : Optional.of(walk);
    }
}
