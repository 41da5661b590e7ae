package dev.gridsolve.snake.streets;

import static dev.gridsolve.snake.cycle.Cycle.NONE;
import static dev.gridsolve.snake.streets.Streets.FORKS;

import dev.gridsolve.graph.Digraph;
import dev.gridsolve.graph.Flood;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Finds the free regions that a route passes and shuts in. As many streets leave each switch of such a region as enter
 * it, so one tour covers it all and comes back to where it left the route.
 */
final class Pockets {
    /** Stops that can be put into the draft before an index. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Excursion(int index, int[] stops) {}

    private final Streets streets;
    private final Timeline timeline;
    private final CurrentRoute draft;
    /** The stops that the head or a tour has reached. */
    private final Flood flood;

    private final int[] stack;

    Pockets(Streets streets, Timeline timeline, CurrentRoute draft) {
        this.streets = streets;
        this.timeline = timeline;
        this.draft = draft;
        stack = new int[streets.board.area()];
        flood = new Flood(streets.board.limit());
    }

    /** A tour of each pocket beside the draft, from its end backwards, so that taking one moves none of the rest. */
    List<Excursion> find() {
        draft.rewind(draft.end());
        flood.startAt(timeline.head());
        for (int stop = flood.next(); stop != Digraph.NONE; stop = flood.next()) {
            for (int exit = unreachedExit(stop); exit != NONE; exit = unreachedExit(stop)) {
                flood.reach(exit, stop);
            }
        }
        List<Excursion> tours = new ArrayList<>();
        for (int index = draft.end() - 1; index >= draft.start(); index--) {
            int mouth = unreachedExit(timeline.stops[index - 1]);
            if (mouth != NONE) {
                tours.add(new Excursion(index, tour(mouth)));
            }
        }
        return tours;
    }

    /**
     * An Euler tour (Hierholzer 1873). The path grows from the bottom of the stack, and the finished tour down from its
     * top.
     */
    private int[] tour(int mouth) {
        int depth = 0;
        int first = stack.length;
        int next = mouth;
        do {
            if (next != NONE) {
                flood.reach(next, NONE);
                stack[depth++] = next;
            } else {
                stack[--first] = stack[--depth];
            }
            next = depth > 0 ? unreachedExit(stack[depth - 1]) : NONE;
        } while (depth > 0);
        return Arrays.copyOfRange(stack, first, stack.length);
    }

    /** A free exit that nothing has reached, or {@code NONE}. */
    private int unreachedExit(int stop) {
        for (int slot = FORKS * stop; slot < FORKS * (stop + 1); slot++) {
            int exit = streets.exits[slot];
            if (!flood.reached(exit) && timeline.visits[exit] < timeline.tail()) {
                return exit;
            }
        }
        return NONE;
    }
}
