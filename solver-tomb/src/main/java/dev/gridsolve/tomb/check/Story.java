package dev.gridsolve.tomb.check;

import dev.gridsolve.text.Words;
import dev.gridsolve.tomb.check.Trail.Crossing;
import dev.gridsolve.tomb.model.Code;
import dev.gridsolve.tomb.model.Finish;
import dev.gridsolve.tomb.model.Maze;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** Tells how a player is stranded, or why nobody can win where nothing is plainly out of reach. */
final class Story {
    private Story() {}

    /** "the only small key goes into the lock at 0,1; after that, the exit at 0,5 lies behind ...". */
    static String ofSoftLock(Roaming roaming, Trail trail) {
        RegionGraph graph = roaming.graph;
        List<Crossing> crossings = trail.crossings();
        List<Integer> locks = crossings.stream()
                .map(crossing -> graph.head(crossing.arc()))
                .filter(graph.locks::get)
                .distinct()
                .map(graph::cell)
                .toList();
        List<String> mistakes = new ArrayList<>();
        if (!locks.isEmpty()) {
            mistakes.add(spending(graph, locks));
        }
        Crossing last = crossings.get(crossings.size() - 1);
        if (roaming.drops.get(last.arc())) {
            mistakes.add(dropping(graph, last));
        }
        String outcome = Obstacles.cause(graph, trail.situation)
                .orElse(
                        roaming.drops.isEmpty()
                                ? "too few small keys are left"
                                : "every way on leaves something behind");
        return String.join(", and ", mistakes) + "; after that, " + outcome;
    }

    static String ofDefeat(Roaming roaming, WinSearch wins) {
        RegionGraph graph = roaming.graph;
        List<Integer> vital =
                wins.vitalLocks().stream().map(graph::cell).boxed().toList();
        int smallKeys = wins.smallKeysAhead(Situation.atStart(graph));
        if (vital.size() > smallKeys) {
            return "a win has to open the locks at " + Names.places(graph.maze, vital) + ", but only "
                    + Words.count(smallKeys, "small key") + " can be reached";
        }
        if (roaming.drops.isEmpty()) {
            return "the small keys run out, whichever locks are opened first";
        }
        return deadEnd(graph)
                .orElse("whichever one-way steps are taken, something that the goal needs is left behind"
                        + (graph.locks.isEmpty() ? "" : " or the small keys run out"));
    }

    private static String spending(RegionGraph graph, List<Integer> locks) {
        String places = Names.places(graph.maze, locks);
        if (locks.size() > 1) {
            return "small keys go into the locks at " + places;
        }
        return (graph.smallKeys.cardinality() == 1 ? "the only" : "a") + " small key goes into the lock at " + places;
    }

    private static String dropping(RegionGraph graph, Crossing drop) {
        Maze maze = graph.maze;
        int tail = graph.cell(graph.tail(drop.arc()));
        int head = graph.cell(graph.head(drop.arc()));
        String way = Code.isOneWay(maze.code(head))
                ? " steps onto " + Names.thing(maze, head)
                : (Code.isOneWay(maze.code(tail)) ? " steps off " : " takes ") + Names.thing(maze, tail);
        return Names.explorer(maze, drop.explorer()) + way;
    }

    /** Something to collect from which no explorer could get to a finish, even with every key. */
    private static Optional<String> deadEnd(RegionGraph graph) {
        if (graph.maze.explorers() > 1) {
            return Optional.empty();
        }
        Components rooms = new Components(graph, Flood.EVERY_ARC);
        BitSet tried = new BitSet();
        Flood flood = new Flood(graph);
        for (int node = graph.wanted.nextSetBit(0); node >= 0; node = graph.wanted.nextSetBit(node + 1)) {
            if (tried.get(rooms.of(node))) {
                continue;
            }
            tried.set(rooms.of(node));
            if (!flood.run(new int[] {node}, Flood.EVERY_KEY, new BitSet(), Flood.EVERY_ARC)
                    .reachedFinish(0)) {
                String finish = graph.maze.finish() == Finish.EXIT ? "on to an exit" : "back to the start";
                return Optional.of("from " + Names.thing(graph.maze, graph.cell(node)) + " there is no way " + finish);
            }
        }
        return Optional.empty();
    }
}
