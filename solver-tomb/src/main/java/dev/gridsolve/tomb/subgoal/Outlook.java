package dev.gridsolve.tomb.subgoal;

import dev.gridsolve.search.Budget;
import dev.gridsolve.search.PackedSpace;
import dev.gridsolve.tomb.model.Finish;
import dev.gridsolve.tomb.model.Maze;
import dev.gridsolve.tomb.network.CorridorTracer;
import dev.gridsolve.tomb.network.Field;
import dev.gridsolve.tomb.network.LeafContraction;
import dev.gridsolve.tomb.network.PrunedNetwork;
import dev.gridsolve.tomb.network.SubgoalProblem;
import java.util.Optional;

/** What a win costs a lone explorer from any cell, with any subgoals done, if there are no guards. Never too high. */
public final class Outlook {
    private final Maze maze;
    private final SubgoalSearch search;
    private final SubgoalBits bits;
    private final Budget budget;
    private final long statesPerSite;

    private Outlook(Maze maze, SubgoalSearch search, long statesPerSite, Budget budget) {
        this.maze = maze;
        this.search = search;
        this.statesPerSite = statesPerSite;
        this.budget = budget;
        bits = search.bits;
    }

    /**
     * Empty for several explorers, too many subgoals, or a maze that plainly has no win.
     *
     * @param statesPerSite how far to search for the exact cost from each site; zero settles for a bound
     */
    public static Optional<Outlook> of(Maze maze, long statesPerSite, Budget budget) {
        if (maze.explorers() > 1) {
            return Optional.empty();
        }
        return CorridorTracer.trace(maze, budget)
                .flatMap(PrunedNetwork::of)
                .flatMap(pruned -> SubgoalSearch.of(new SubgoalProblem(new LeafContraction(pruned)), budget))
                .map(search -> new Outlook(maze, search, statesPerSite, budget));
    }

    /** The subgoals that are done by stepping onto the cell, or onto any copy of its key. */
    public long errandsAt(int cell) {
        long subgoals = bits.subgoalsFor(maze.keyAt(cell));
        for (int site = 0; site < bits.sites(); site++) {
            subgoals |= cell(site) == cell ? bits.offers[site] : 0;
        }
        return subgoals;
    }

    /** Empty if the game is won wherever the explorer stands. */
    public Optional<Field> field(long done) {
        boolean mayEnd = (bits.required & ~done) == 0;
        if (mayEnd && maze.finish() == Finish.ANYWHERE) {
            return Optional.empty();
        }
        Field field = new Field(maze);
        if (mayEnd) {
            for (int cell : maze.finish() == Finish.EXIT ? maze.exits() : maze.starts()) {
                field.seedAt(cell, 0);
            }
        }
        long ready = bits.ready(done);
        for (int site = 0; site < bits.sites(); site++) {
            long offered = bits.offers[site] & ready;
            if ((offered & bits.due(done)) != 0) {
                long rest = costFrom(site, done | offered);
                if (rest != PackedSpace.HOPELESS) {
                    field.seedEntry(cell(site), rest);
                }
            }
        }
        int keys = maze.keys();
        return Optional.of(field.spread(cell -> isOpen(cell, keys, done)));
    }

    private boolean isOpen(int cell, int existingKeys, long done) {
        if (maze.isLocked(cell)) {
            return (errandsAt(cell) & bits.locks & ~done) == 0;
        }
        int key = maze.keyNeededAt(cell);
        return (key & ~existingKeys) == 0 && (bits.subgoalsFor(key) & ~done) == 0;
    }

    private long costFrom(int site, long done) {
        return search.leastCost(new int[] {site}, done, budget.share(statesPerSite));
    }

    private int cell(int site) {
        return bits.problem.network().cell(bits.node(site));
    }
}
