package dev.gridsolve.tomb.errand;

import dev.gridsolve.search.Budget;
import dev.gridsolve.search.PackedSpace;
import dev.gridsolve.tomb.model.Finish;
import dev.gridsolve.tomb.model.Maze;
import dev.gridsolve.tomb.network.Agenda;
import dev.gridsolve.tomb.network.CorridorTracer;
import dev.gridsolve.tomb.network.Field;
import dev.gridsolve.tomb.network.Folding;
import dev.gridsolve.tomb.network.Survey;
import java.util.Optional;

/** What a win costs a lone explorer from any cell, with any errands done, if there are no guards. Never too high. */
public final class Outlook {
    private final Maze maze;
    private final ErrandSearch search;
    private final Ledger ledger;
    private final Budget budget;
    private final long statesPerSite;

    private Outlook(Maze maze, ErrandSearch search, long statesPerSite, Budget budget) {
        this.maze = maze;
        this.search = search;
        this.statesPerSite = statesPerSite;
        this.budget = budget;
        ledger = search.ledger;
    }

    /**
     * Empty for several explorers, too many errands, or a maze that plainly has no win.
     *
     * @param statesPerSite how far to search for the exact cost from each site; zero settles for a bound
     */
    public static Optional<Outlook> of(Maze maze, long statesPerSite, Budget budget) {
        if (maze.explorers() > 1) {
            return Optional.empty();
        }
        return CorridorTracer.trace(maze, budget)
                .flatMap(Survey::of)
                .flatMap(survey -> ErrandSearch.of(new Agenda(new Folding(survey)), budget))
                .map(search -> new Outlook(maze, search, statesPerSite, budget));
    }

    /** The errands that are done by stepping onto the cell, or onto any copy of its key. */
    public long errandsAt(int cell) {
        long errands = ledger.errandsFor(maze.keyAt(cell));
        for (int site = 0; site < ledger.sites(); site++) {
            errands |= cell(site) == cell ? ledger.offers[site] : 0;
        }
        return errands;
    }

    /** Empty if the game is won wherever the explorer stands. */
    public Optional<Field> field(long done) {
        boolean mayEnd = (ledger.required & ~done) == 0;
        if (mayEnd && maze.finish() == Finish.ANYWHERE) {
            return Optional.empty();
        }
        Field field = new Field(maze);
        if (mayEnd) {
            for (int cell : maze.finish() == Finish.EXIT ? maze.exits() : maze.starts()) {
                field.seedAt(cell, 0);
            }
        }
        long ready = ledger.ready(done);
        for (int site = 0; site < ledger.sites(); site++) {
            long offered = ledger.offers[site] & ready;
            if ((offered & ledger.due(done)) != 0) {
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
            return (errandsAt(cell) & ledger.locks & ~done) == 0;
        }
        int key = maze.keyNeededAt(cell);
        return (key & ~existingKeys) == 0 && (ledger.errandsFor(key) & ~done) == 0;
    }

    private long costFrom(int site, long done) {
        return search.leastCost(new int[] {site}, done, budget.share(statesPerSite));
    }

    private int cell(int site) {
        return ledger.agenda.network().cell(ledger.node(site));
    }
}
