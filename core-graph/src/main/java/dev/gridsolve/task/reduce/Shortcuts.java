package dev.gridsolve.task.reduce;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.search.Budget;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.TaskBuilder;
import dev.gridsolve.task.Walk;
import dev.gridsolve.task.Wayfinder;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;

/**
 * A task in which one move is the cheapest way over plain floor and then one arc that has a rule or ends on a stop. It
 * has the same places and states, and the same cheapest wins, but a search passes through far fewer of them.
 */
public final class Shortcuts {
    /** In a hall with many things, each has a shortcut to every other. Past this many an arc, plain steps are better. */
    private static final int MAX_GROWTH = 8;

    private static final long MAX_WORK = 1 << 26;

    public final Reduction reduction;

    private final Task whole;
    private final IntPredicate kept;
    private final Wayfinder ways;
    private final BitSet stops;
    private final Task task;

    public Shortcuts(Task whole, Budget budget) {
        this(whole, arc -> true, new BitSet(), budget);
    }

    /**
     * Shortens some of a task's arcs, and leaves out the rest.
     *
     * @param entrances further places where a walk can begin or end
     */
    Shortcuts(Task whole, IntPredicate kept, BitSet entrances, Budget budget) {
        this.whole = whole;
        this.kept = arc -> kept.test(arc) && !whole.rule(arc).isBarred();
        ways = new Wayfinder(whole);
        stops = (BitSet) entrances.clone();
        Arrays.stream(whole.places(whole.start())).forEach(stops::set);
        int arcs = 0;
        for (int arc = 0; arc < whole.arcs(); arc++) {
            if (this.kept.test(arc)) {
                arcs++;
                if (isEvent(arc)) {
                    stops.set(whole.head(arc));
                }
            }
        }
        Optional<Task> shortened = shorten((long) MAX_GROWTH * arcs, budget);
        if (shortened.isEmpty()) {
            stops.set(0, whole.places());
        }
        task = shortened.or(() -> shorten(Long.MAX_VALUE, budget)).orElseThrow();
        reduction = new Reduction(task, this::lift);
    }

    private Walk lift(Walk walk) {
        Walk lifted = new Walk();
        for (int i = 0; i < walk.length(); i++) {
            int last = task.label(walk.arc(i));
            lifted.addAll(walk.player(i), ways.through(task.tail(walk.arc(i)), this::isPlain, arc -> arc == last));
        }
        return lifted;
    }

    /** A ride's last arc counts, and so does the step after which a player may end, if not every place allows it. */
    private boolean isEvent(int arc) {
        int tail = whole.tail(arc);
        int head = whole.head(arc);
        return !whole.rule(arc).isFree()
                || whole.isForced(tail)
                || whole.isForced(head)
                || whole.isExit(head)
                || (whole.mayFinish(0, head) && !whole.mayFinish(0, tail));
    }

    /** Whether the arc is only ever the inside of a shortcut. */
    public boolean isPlain(int arc) {
        return kept.test(arc) && !isEvent(arc) && !stops.get(whole.head(arc));
    }

    private Optional<Task> shorten(long mostArcs, Budget budget) {
        TaskBuilder builder = new TaskBuilder();
        builder.copyPlaces(whole);
        long arcs = 0;
        long work = 0;
        IntList around = new IntList();
        for (int stop = stops.nextSetBit(0); stop >= 0; stop = stops.nextSetBit(stop + 1)) {
            around.clear();
            ways.nearest(stop, this::isPlain, place -> {
                around.add(place);
                return false;
            });
            arcs += addShortcuts(stop, around, builder);
            work += around.size();
            if (arcs > mostArcs || (work > MAX_WORK && mostArcs != Long.MAX_VALUE)) {
                return Optional.empty();
            }
        }
        budget.check();
        return Optional.of(builder.buildLike(whole));
    }

    /** Of the arcs with one head and one rule, such as the four into a key, only the cheapest is worth a shortcut. */
    private int addShortcuts(int stop, IntList around, TaskBuilder builder) {
        Map<Integer, Integer> cheapestByHead = new HashMap<>();
        int added = 0;
        for (int i = 0; i < around.size(); i++) {
            for (int arc = whole.firstArc(around.get(i)); arc < whole.firstArc(around.get(i) + 1); arc++) {
                boolean pointless = whole.head(arc) == stop && !isEvent(arc);
                if (!kept.test(arc) || isPlain(arc) || pointless) {
                    continue;
                }
                Integer twin = cheapestByHead.putIfAbsent(whole.head(arc), arc);
                if (twin == null || whole.rule(twin) != whole.rule(arc) || costThrough(arc) < costThrough(twin)) {
                    builder.arc(stop, whole.head(arc), costThrough(arc), whole.rule(arc), arc);
                    added++;
                }
            }
        }
        return added;
    }

    private long costThrough(int arc) {
        return ways.cost(whole.tail(arc)) + whole.cost(arc);
    }
}
