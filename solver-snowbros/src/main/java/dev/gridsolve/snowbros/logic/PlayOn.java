package dev.gridsolve.snowbros.logic;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.WideStates;
import dev.gridsolve.task.Requirement;
import dev.gridsolve.task.Successors;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.Walk;
import dev.gridsolve.task.relax.RelaxedReach;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Extends a walk through a task's states, breadth first. */
final class PlayOn {
    private PlayOn() {}

    /** Adds the fewest moves that lead to a wanted state. Returns false if there are none. */
    static boolean until(Task task, Walk walk, Predicate<long[]> wanted, Budget budget) {
        long[] state = walk.play(task, walk.length());
        WideStates seen = new WideStates(state.length);
        Successors successors = new Successors(task, state.length);
        IntList parents = new IntList();
        Walk arrivals = new Walk();
        seen.intern(state);
        for (int next = 0; next < seen.size(); next++) {
            budget.charge();
            seen.read(next, state);
            if (wanted.test(state)) {
                IntList way = new IntList();
                for (int at = next; at > 0; at = parents.get(at - 1)) {
                    way.add(at - 1);
                }
                while (!way.isEmpty()) {
                    walk.add(arrivals.player(way.last()), arrivals.arc(way.removeLast()));
                }
                return true;
            }
            int parent = next;
            successors.of(state, (after, cost, player, arc) -> {
                if (seen.intern(after) > parents.size()) {
                    parents.add(parent);
                    arrivals.add(player, arc);
                }
            });
        }
        return false;
    }

    /**
     * Meets parts of the goal in a given order, and then always the nearest one that does not plainly spoil the rest.
     * Empty if that is a dead end.
     */
    static Optional<Walk> greedily(Task task, List<List<Requirement>> outline, Budget budget) {
        Walk walk = new Walk();
        RelaxedReach ahead = new RelaxedReach(task);
        Predicate<long[]> hopeful = state -> ahead.run(state).mayWin();
        for (List<Requirement> step : outline) {
            until(task, walk, state -> task.isWon(state) || task.counters().holds(state, step), budget);
        }
        for (long[] now = walk.play(task, walk.length()); !task.isWon(now); now = walk.play(task, walk.length())) {
            int met = goalsMet(task, now);
            if (!until(
                    task,
                    walk,
                    state -> task.isWon(state) || (goalsMet(task, state) > met && hopeful.test(state)),
                    budget)) {
                return Optional.empty();
            }
        }
        return Optional.of(walk);
    }

    private static int goalsMet(Task task, long[] state) {
        int met = 0;
        for (Requirement goal : task.goal()) {
            met += task.counters().holds(state, goal) ? 1 : 0;
        }
        return met;
    }
}
