package dev.gridsolve.fix;

import dev.gridsolve.fix.Candidates.Candidate;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.spi.Answer;
import dev.gridsolve.spi.Fitting;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;

/** The fixes so far, the best of each idea, ranked by how little they change the best route. */
final class Shortlist {
    private static final int MAX_FIXES = 3;
    /** An idea is dropped after so many fixes that all change the route. */
    private static final int TRIES_FOR_AN_IDEA = 4;

    /** A fix, with the cost and the cells by which its route differs. {@code number} is its order of discovery. */
    private record Entry(Fix fix, long costChange, int cellsChanged, int number) {}

    private static final Comparator<Entry> LEAST_CHANGE =
            Comparator.comparingLong(Entry::costChange).thenComparingInt(Entry::cellsChanged);

    private final Answer before;
    private final Set<Cell> route;
    private final Map<Object, Entry> best = new HashMap<>();
    private final Map<Object, Integer> found = new HashMap<>();
    private int count;

    Shortlist(Answer before, Set<Cell> route) {
        this.before = before;
        this.route = route;
    }

    boolean isEmpty() {
        return best.isEmpty();
    }

    boolean hasRoomFor(Object idea) {
        Entry entry = best.get(idea);
        return entry == null || (!entry.fix().keepsRoute() && found.getOrDefault(idea, 0) < TRIES_FOR_AN_IDEA);
    }

    boolean isUnbeatable() {
        return best.values().stream().filter(entry -> entry.fix().keepsRoute()).count() >= MAX_FIXES;
    }

    void add(Candidate candidate, Blueprint level, Answer after, Set<Cell> newRoute) {
        int shared = (int) newRoute.stream().filter(route::contains).count();
        int cellsChanged = route.size() + newRoute.size() - 2 * shared;
        long costChange = Long.MAX_VALUE;
        if (after instanceof Answer.Win win) {
            // With no route to keep, the longest new one keeps the most of the level.
            costChange = before instanceof Answer.Win old ? Math.abs(win.cost() - old.cost()) : -win.cost();
        }
        boolean keepsRoute = before instanceof Answer.Win && costChange == 0 && cellsChanged == 0;
        Entry entry = new Entry(new Fix(candidate.edit(), level, after, keepsRoute), costChange, cellsChanged, count++);
        best.merge(candidate.idea(), entry, BinaryOperator.minBy(LEAST_CHANGE));
        found.merge(candidate.idea(), 1, Integer::sum);
    }

    /** Of fixes that change the route alike, one of a new kind goes first. */
    List<Fix> fixes() {
        List<Entry> left = new ArrayList<>(best.values());
        List<Fix> fixes = new ArrayList<>();
        Set<Object> kinds = new HashSet<>();
        while (fixes.size() < MAX_FIXES && !left.isEmpty()) {
            left.sort(LEAST_CHANGE
                    .thenComparing(entry -> kinds.contains(kind(entry.fix().edit())))
                    .thenComparingInt(Entry::number));
            Fix next = left.remove(0).fix();
            fixes.add(next);
            kinds.add(kind(next.edit()));
        }
        return List.copyOf(fixes);
    }

    private static Object kind(Edit edit) {
        return edit.fitting().role() == Fitting.Role.WALL ? Fitting.Role.WALL : edit.getClass();
    }
}
