package dev.gridsolve.tomb.explain;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.spi.Unreachable;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.check.TaskChecker;
import dev.gridsolve.task.relax.RelaxedReach;
import dev.gridsolve.tomb.compile.Site;
import dev.gridsolve.tomb.compile.TombTask;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Lists what no play touches. */
public final class LostPrizes {
    private LostPrizes() {}

    /** The prizes out of reach, in reading order, and one cell of each other stretch that a win needs visited. */
    public static List<Unreachable> of(TombTask tomb, TaskChecker checker) {
        Task task = tomb.task();
        BitSet prizes = tomb.prizes();
        BitSet sought = (BitSet) prizes.clone();
        for (TombTask.Want want : tomb.wants()) {
            if (want.site() != NONE) {
                sought.set(want.site());
            }
        }
        BitSet soughtPlaces = new BitSet();
        for (int place = 0; place < task.places(); place++) {
            soughtPlaces.set(place, tomb.site(place) != NONE && sought.get(tomb.site(place)));
        }
        BitSet places = checker.mayReach(soughtPlaces);
        sought.andNot(tomb.sites(places));
        if (sought.isEmpty()) {
            return List.of();
        }
        RelaxedReach relaxed = new RelaxedReach(task).run(task.start(), arc -> places.get(task.head(arc)));
        Obstacles obstacles = new Obstacles(tomb, task.start(), relaxed, places, checker.winning());
        Set<Integer> blamed = new HashSet<>();
        List<Unreachable> lost = new ArrayList<>();
        sought.stream().forEach(number -> {
            if (blamed.add(obstacles.obstacle(number)) || prizes.get(number)) {
                Site site = tomb.describe(number);
                lost.add(new Unreachable(site.kind(), site.cell(), "it " + obstacles.why(number)));
            }
        });
        return List.copyOf(lost);
    }
}
