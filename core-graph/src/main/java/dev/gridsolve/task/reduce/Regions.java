package dev.gridsolve.task.reduce;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.graph.StrongComponents;
import dev.gridsolve.search.Budget;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.TaskBuilder;
import dev.gridsolve.task.Walk;
import dev.gridsolve.task.Wayfinder;
import java.util.Arrays;

/**
 * A task with each stretch of plain floor shrunk to one place. It has the same wins and the same ways to lose, but says
 * nothing about costs. Exits stay places of their own, since play can end there.
 */
public final class Regions {
    public final Reduction reduction;

    private final Task whole;
    private final int[] regions;

    public Regions(Task whole, Budget budget) {
        this.whole = whole;
        StrongComponents components = new StrongComponents(whole.only(this::isPlainFloor), whole.places(), budget);
        TaskBuilder builder = new TaskBuilder(whole.arcs());
        regions = new int[whole.places()];
        // Where the players may finish anywhere, one place to rest on makes its region a finish.
        for (boolean finishes : new boolean[] {true, false}) {
            for (int place = Task.LIMBO + 1; place < regions.length; place++) {
                if (whole.mayFinish(0, place) == finishes) {
                    int first = components.representative(place);
                    if (regions[first] == Task.LIMBO) {
                        regions[first] = finishes
                                ? builder.place()
                                : whole.isForced(place) ? builder.forcedPlace() : builder.passingPlace();
                    }
                    regions[place] = regions[first];
                }
            }
        }
        builder.copyPlayers(whole, this::of);
        addArcs(builder);
        reduction = new Reduction(builder.buildLike(whole), this::lift);
    }

    public int of(int place) {
        return regions[place];
    }

    private Walk lift(Walk walk) {
        Wayfinder ways = new Wayfinder(whole);
        long[] state = whole.start();
        Walk lifted = new Walk();
        for (int i = 0; i < walk.length(); i++) {
            int model = reduction.task().label(walk.arc(i));
            int player = walk.player(i);
            IntList way =
                    ways.through(whole.counters().place(state, player), this::staysInside, arc -> isTwin(arc, model));
            lifted.addAll(player, way);
            whole.move(state, player, way.last());
        }
        return lifted;
    }

    private void addArcs(TaskBuilder builder) {
        // The four arcs into a key or out of it come together, so to remember the last two ends finds most twins.
        int[] lastLeaving = new int[regions.length];
        int[] lastEntering = new int[regions.length];
        Arrays.fill(lastLeaving, NONE);
        Arrays.fill(lastEntering, NONE);
        for (int arc = 0; arc < whole.arcs(); arc++) {
            int tail = regions[whole.tail(arc)];
            int head = regions[whole.head(arc)];
            boolean needless = whole.rule(arc).isBarred() || (staysInside(arc) && !whole.isForced(whole.tail(arc)));
            if (!needless && !isTwin(arc, lastLeaving[tail]) && !isTwin(arc, lastEntering[head])) {
                lastLeaving[tail] = arc;
                lastEntering[head] = arc;
                builder.arc(tail, head, 1, whole.rule(arc), arc);
            }
        }
    }

    private boolean staysInside(int arc) {
        return regions[whole.tail(arc)] == regions[whole.head(arc)]
                && whole.rule(arc).isFree();
    }

    private boolean isPlainFloor(int arc) {
        return whole.rule(arc).isFree() && !whole.isForced(whole.tail(arc)) && !whole.isExit(whole.tail(arc));
    }

    private boolean isTwin(int arc, int other) {
        return other != NONE
                && regions[whole.tail(arc)] == regions[whole.tail(other)]
                && regions[whole.head(arc)] == regions[whole.head(other)]
                && whole.rule(arc) == whole.rule(other);
    }
}
