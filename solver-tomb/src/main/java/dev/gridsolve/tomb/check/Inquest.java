package dev.gridsolve.tomb.check;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.search.Budget;
import dev.gridsolve.spi.Answer;
import dev.gridsolve.spi.Solver;
import dev.gridsolve.spi.Unreachable;
import dev.gridsolve.spi.Verdict;
import dev.gridsolve.tomb.model.Maze;
import java.util.AbstractList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The check of one maze: what is out of reach, then whether it can be won, then whether it can be lost. */
final class Inquest {
    /** Past this, the short cut is left for the search that always decides. */
    private static final int MAX_DEAD_END_STATES = 500_000;

    private final Maze maze;
    private final Budget budget;
    private final RegionGraph graph;
    private final Landmarks landmarks;
    private final Roaming roaming;
    private final WinSearch wins;
    private final BitSet winning;
    /** All that a play may reach before it ends. */
    private final BitSet inPlay;

    Inquest(Maze maze, Budget budget) {
        this.maze = maze;
        this.budget = budget;
        graph = new RegionGraph(maze);
        landmarks = new Landmarks(graph, Situation.atStart(graph), budget);
        Barriers locks = Barriers.locks(graph);
        roaming = new Roaming(graph, locks, Drops.find(graph, landmarks, locks, budget));
        wins = new WinSearch(roaming, landmarks);
        winning = landmarks.winningNodes();
        inPlay = new Flood(graph)
                .run(Situation.atStart(graph), arc -> !winning.get(graph.tail(arc)))
                .nodes();
    }

    List<Unreachable> unreachable() {
        return new Survey(roaming).unreachable(inPlay, winning, budget);
    }

    /**
     * Reaches the verdict.
     *
     * @param solver asked only where simple dodging finds no way past the guards
     */
    Verdict verdict(Solver<Maze> solver, List<Unreachable> unreachable) {
        Optional<Trail> win = wins.searchFromStart(budget);
        if (win.isEmpty()) {
            String reason =
                    Obstacles.cause(graph, Situation.atStart(graph)).orElseGet(() -> Story.ofDefeat(roaming, wins));
            return new Verdict.Unsolvable(reason, unreachable);
        }
        if (!maze.guards().isEmpty() && !dodgesGuards(win.get())) {
            Answer answer = solver.solve(maze, budget);
            if (answer instanceof Answer.Unsolvable) {
                return new Verdict.Unsolvable(
                        "it could be won without the guards, but there is no way past them", unreachable);
            }
            if (answer instanceof Answer.Unknown unknown) {
                return new Verdict.Unknown(unknown.reason(), unreachable);
            }
        }
        return softLock(unreachable).orElseGet(() -> new Verdict.Sound(unreachable));
    }

    private boolean dodgesGuards(Trail win) {
        BitSet wantedCells = maze.wantedCells();
        BitSet errands = (BitSet) wantedCells.clone();
        errands.or(graph.keyCells(win.situation.taken));
        Walker walker = new Walker(roaming, new Footpaths(maze, budget), errands);
        return walker.follow(win.crossings()) && walker.win(wantedCells);
    }

    private Optional<Verdict> softLock(List<Unreachable> unreachable) {
        BitSet drops = new BitSet();
        roaming.drops.stream()
                .filter(arc -> inPlay.get(graph.tail(arc)) && !winning.get(graph.tail(arc)))
                .forEach(drops::set);
        if (drops.isEmpty()) {
            return graph.locks.isEmpty()
                    ? Optional.empty()
                    : new LockHunt(roaming, landmarks, new BitSet())
                            .find(roaming.begin(), budget)
                            .map(trail -> tell(roaming, trail, unreachable));
        }
        if (!graph.locks.isEmpty() && maze.explorers() == 1 && hasNoDeadEnd(drops)) {
            return Optional.empty();
        }
        DropHunt hunt = new DropHunt(roaming, landmarks, wins, budget);
        return hunt.find().map(trail -> tell(hunt.roaming(), trail, unreachable));
    }

    private boolean hasNoDeadEnd(BitSet drops) {
        return OutOfBudget.proves(
                budget, MAX_DEAD_END_STATES, share -> new DeadEnds(graph, landmarks, share).areRuledOut(drops));
    }

    private Verdict tell(Roaming game, Trail lost, List<Unreachable> unreachable) {
        Witness witness = new Witness(game, wins, budget);
        Trail trail = witness.shorten(lost);
        return new Verdict.SoftLock(witness.moves(trail), Story.ofSoftLock(game, trail), stranded(trail), unreachable);
    }

    /** A view, since a stranded player may have millions of cells to wander. */
    private List<Cell> stranded(Trail trail) {
        Flood left = new Flood(graph).run(trail.situation, Flood.EVERY_ARC);
        int[] cells = IntStream.range(0, maze.size())
                .filter(cell -> graph.node(cell) != RegionGraph.NONE && left.reached(graph.node(cell)))
                .toArray();
        return new CellList(maze, cells);
    }

    private static final class CellList extends AbstractList<Cell> {
        private final Maze maze;
        private final int[] cells;

        CellList(Maze maze, int[] cells) {
            this.maze = maze;
            this.cells = cells;
        }

        @Override
        public Cell get(int index) {
            return maze.cell(cells[index]);
        }

        @Override
        public int size() {
            return cells.length;
        }
    }
}
