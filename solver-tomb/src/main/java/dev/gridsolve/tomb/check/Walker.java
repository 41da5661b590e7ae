package dev.gridsolve.tomb.check;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.collect.StateTable;
import dev.gridsolve.tomb.check.Trail.Crossing;
import dev.gridsolve.tomb.model.Maze;
import dev.gridsolve.tomb.model.Moves;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;

/**
 * Turns decisions into moves. Before each one the explorers run the errands that are in their zones, nearest first.
 * They never leave the zones otherwise, so they pick up no more than the trail has.
 */
final class Walker {
    private final RegionGraph graph;
    private final Maze maze;
    private final Roaming roaming;
    private final Footpaths footpaths;
    private final StateTable dropEnds = new StateTable();
    private final Situation held;
    private final int[] party;
    private final BitSet errands;
    private final int[] errandsByNode;
    private final IntList errandsRun = new IntList();
    private final StringBuilder moves = new StringBuilder();
    private int mover;
    private int ticks;

    /**
     * Stands at the start.
     *
     * @param errands cells to visit as soon as they are in reach
     */
    Walker(Roaming roaming, Footpaths footpaths, BitSet errands) {
        this.graph = roaming.graph;
        this.maze = graph.maze;
        this.roaming = roaming;
        this.footpaths = footpaths;
        this.errands = (BitSet) errands.clone();
        held = Situation.atStart(graph);
        party = maze.starts();
        for (int start : party) {
            this.errands.clear(start);
        }
        errandsByNode = new int[graph.size()];
        this.errands.stream().forEach(cell -> errandsByNode[graph.node(cell)]++);
        roaming.drops.stream().forEach(arc -> dropEnds.intern(ends(graph.tail(arc), graph.head(arc))));
    }

    /** False if some decision cannot be walked to, for want of a key or because of a guard. */
    boolean follow(List<Crossing> crossings) {
        for (Crossing crossing : crossings) {
            runErrands();
            if (!cross(crossing)) {
                return false;
            }
        }
        return true;
    }

    /** Runs the last errands and goes to the finish. True if that wins, given that these cells are to be visited. */
    boolean win(BitSet wantedCells) {
        runErrands();
        boolean won = !errands.intersects(wantedCells) && (graph.wantedKeys & ~held.keys) == 0;
        for (int explorer = 0; explorer < party.length && won; explorer++) {
            int finisher = explorer;
            won = walk(explorer, this::isFree, cell -> maze.mayFinish(finisher, cell));
        }
        return won;
    }

    String moves() {
        return moves.toString();
    }

    /** The errands' cells, in the order of their visits. */
    IntList errandsRun() {
        return errandsRun;
    }

    private void runErrands() {
        int runBefore;
        do {
            runBefore = errandsRun.size();
            for (int explorer = 0; explorer < party.length; explorer++) {
                runErrands(explorer);
            }
            // One explorer's keys may let another go further.
        } while (party.length > 1 && errandsRun.size() > runBefore);
    }

    /** Counts them on the graph first, since a search for one too many would visit every cell of the zone. */
    private void runErrands(int explorer) {
        held.anchors[explorer] = graph.node(party[explorer]);
        Flood zone = roaming.zone(held, explorer);
        int target = errandsRun.size();
        for (int i = 0; i < zone.size(); i++) {
            target += errandsByNode[zone.node(i)];
        }
        boolean found = true;
        while (found && errandsRun.size() < target) {
            found = walk(explorer, this::isFree, errands::get);
        }
    }

    private boolean cross(Crossing crossing) {
        int tail = graph.tail(crossing.arc());
        int head = graph.head(crossing.arc());
        boolean anySide = !roaming.movesAnchor(crossing.arc());
        Footpaths.Steps steps = (cell, move, next) -> graph.node(next) != head
                ? isFree(cell, move, next)
                : graph.node(cell) == tail || (anySide && !movesAnchor(cell, move, next));
        return held.hasKeyTo(graph, head) && walk(crossing.explorer(), steps, cell -> graph.node(cell) == head);
    }

    private boolean isFree(int cell, int move, int next) {
        int head = graph.node(next);
        return graph.node(cell) == head
                || (held.hasKeyTo(graph, head)
                        && !roaming.barriers.stops(head, held)
                        && !movesAnchor(cell, move, next));
    }

    private boolean movesAnchor(int cell, int move, int next) {
        return roaming.barriers.finishes().get(graph.node(cell))
                || (maze.step(next, Moves.opposite(move)) != cell
                        && dropEnds.find(ends(graph.node(cell), graph.node(next))) >= 0);
    }

    private boolean walk(int explorer, Footpaths.Steps steps, IntPredicate goal) {
        Optional<IntList> path = footpaths.find(party, explorer, ticks, steps, goal);
        path.ifPresent(lastFirst -> {
            while (!lastFirst.isEmpty()) {
                step(explorer, lastFirst.removeLast());
            }
        });
        return path.isPresent();
    }

    private void step(int explorer, int move) {
        if (explorer != mover) {
            mover = explorer;
            moves.append(explorer + 1);
        }
        moves.append(Moves.symbol(move));
        ticks++;
        party[explorer] += maze.offset(move);
        held.visit(graph, graph.node(party[explorer]));
        if (errands.get(party[explorer])) {
            errands.clear(party[explorer]);
            errandsByNode[graph.node(party[explorer])]--;
            errandsRun.add(party[explorer]);
        }
    }

    private static long ends(int tail, int head) {
        return (long) tail << Integer.SIZE | head;
    }
}
