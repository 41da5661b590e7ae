package dev.gridsolve.tomb.check;

import static dev.gridsolve.tomb.model.Maze.NOWHERE;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.search.Budget;
import dev.gridsolve.tomb.model.Code;
import dev.gridsolve.tomb.model.Guard;
import dev.gridsolve.tomb.model.Maze;
import dev.gridsolve.tomb.model.Moves;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;

/**
 * Finds the fewest moves that take one explorer to a goal, past the guards. Where no guard comes, the first visit is the
 * best, since one can wait there. Only cells on or beside a patrol are tried again, and only for a few rounds, so with
 * guards it may miss a way.
 */
final class Footpaths {
    private static final int ROUNDS_OF_PATIENCE = 4;
    private static final int NO_PARENT = -1;

    /** Which steps an explorer may take. */
    interface Steps {
        boolean allows(int cell, int move, int next);
    }

    private final Maze maze;
    private final List<Guard> guards;
    private final Budget budget;
    private final BitSet nearPatrol = new BitSet();
    private final BitSet guarded = new BitSet();
    private final int patience;
    /** When each cell was first and last visited, on a clock that runs on from search to search. */
    private final int[] firstVisits;

    private final int[] lastVisits;
    private final IntList cells = new IntList();
    private final IntList parents = new IntList();
    private int clock;
    private int searchBegan;
    private long guardedTick;
    private long work;

    Footpaths(Maze maze, Budget budget) {
        this.maze = maze;
        this.guards = maze.guards();
        this.budget = budget;
        firstVisits = new int[maze.size()];
        lastVisits = new int[guards.isEmpty() ? 0 : maze.size()];
        int longestRound = 0;
        for (Guard guard : guards) {
            longestRound = Math.max(longestRound, guard.period());
            for (int tick = 0; tick < guard.period(); tick++) {
                markAround(guard.at(tick));
            }
        }
        patience = ROUNDS_OF_PATIENCE * longestRound;
    }

    /** The visits made by all searches so far. */
    long work() {
        return work;
    }

    /**
     * The moves, last one first.
     *
     * @param party where each explorer stands; the others stay there
     * @param tick the moves made so far in the game
     */
    Optional<IntList> find(int[] party, int explorer, long tick, Steps steps, IntPredicate goal) {
        cells.clear();
        parents.clear();
        searchBegan = ++clock;
        visit(party[explorer], NO_PARENT);
        int index = 0;
        for (long now = tick; index < cells.size(); now++) {
            OutOfBudget.charge(budget);
            int layerEnd = cells.size();
            for (int i = index; i < layerEnd; i++) {
                if (goal.test(cells.get(i))) {
                    return Optional.of(movesTo(i));
                }
            }
            clock++;
            if (!moveGuards(now, party, explorer)) {
                break;
            }
            for (; index < layerEnd; index++) {
                expand(index, now, steps);
            }
        }
        return Optional.empty();
    }

    /** Marks where the guards will be after this move. False if one of them catches an explorer who stands by. */
    private boolean moveGuards(long now, int[] party, int mover) {
        if (guards.isEmpty()) {
            return true;
        }
        for (Guard guard : guards) {
            guarded.clear(guard.at(guardedTick));
        }
        guardedTick = now + 1;
        for (Guard guard : guards) {
            guarded.set(guard.at(guardedTick));
        }
        for (int explorer = 0; explorer < party.length; explorer++) {
            if (explorer != mover && guarded.get(party[explorer])) {
                return false;
            }
        }
        return true;
    }

    private void expand(int index, long now, Steps steps) {
        int cell = cells.get(index);
        work++;
        int lastMove = Code.isStairs(maze.code(cell)) ? Moves.CLIMB : Moves.RIGHT;
        for (int move = 0; move <= lastMove; move++) {
            int next = maze.neighbour(cell, move);
            if (next != NOWHERE
                    && isWorthVisiting(next)
                    && maze.step(cell, move) == next
                    && steps.allows(cell, move, next)
                    && !isCaught(cell, next, now)) {
                visit(next, index);
            }
        }
        if (isWorthVisiting(cell) && !guarded.get(cell)) {
            visit(cell, index);
        }
    }

    private boolean isWorthVisiting(int cell) {
        return firstVisits[cell] < searchBegan
                || (nearPatrol.get(cell) && lastVisits[cell] < clock && clock - firstVisits[cell] <= patience);
    }

    private boolean isCaught(int cell, int next, long now) {
        if (guarded.get(next) || !guarded.get(cell)) {
            return guarded.get(next);
        }
        for (Guard guard : guards) {
            if (guard.at(now) == next && guard.at(now + 1) == cell) {
                return true;
            }
        }
        return false;
    }

    private void visit(int cell, int parent) {
        if (firstVisits[cell] < searchBegan) {
            firstVisits[cell] = clock;
        }
        if (nearPatrol.get(cell)) {
            lastVisits[cell] = clock;
        }
        cells.add(cell);
        parents.add(parent);
    }

    private IntList movesTo(int last) {
        IntList moves = new IntList();
        for (int index = last; parents.get(index) != NO_PARENT; index = parents.get(index)) {
            int move = 0;
            while (cells.get(parents.get(index)) + maze.offset(move) != cells.get(index)) {
                move++;
            }
            moves.add(move);
        }
        return moves;
    }

    private void markAround(int cell) {
        for (int move = 0; move <= Moves.WAIT; move++) {
            int beside = maze.stepBack(cell, move);
            if (beside != NOWHERE) {
                nearPatrol.set(beside);
            }
        }
    }
}
