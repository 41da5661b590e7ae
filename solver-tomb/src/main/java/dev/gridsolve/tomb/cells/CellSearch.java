package dev.gridsolve.tomb.cells;

import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Outcome;
import dev.gridsolve.search.Search;
import dev.gridsolve.tomb.model.Maze;
import dev.gridsolve.tomb.subgoal.Outlook;

/** A search that goes move by move, and so takes every rule. It can be run more than once. */
public final class CellSearch {
    /** How far {@link #farSighted} searches for the exact cost from each errand on. */
    private static final long STATES_PER_SITE = 2_000;

    private final Maze maze;
    private final Items items;
    private final Guide guide;

    private CellSearch(Maze maze, Items items, Guide guide) {
        this.maze = maze;
        this.items = items;
        this.guide = guide;
    }

    /** With no estimate. */
    public static CellSearch blind(Maze maze) {
        return new CellSearch(maze, new Items(maze), (at, held) -> 0);
    }

    /** Estimates the way to the next errand, and a bound on the rest. */
    public static CellSearch guided(Maze maze, Budget budget) {
        return withOutlook(maze, 0, budget);
    }

    /** Estimates what it would cost without guards, so that only the delays that they cause are left to search. */
    public static CellSearch farSighted(Maze maze, Budget budget) {
        return withOutlook(maze, STATES_PER_SITE, budget);
    }

    /** Follows moves that win without the guards. A win that it finds need not be the cheapest. */
    public static CellSearch along(Maze maze, String plan) {
        Items items = new Items(maze);
        return new CellSearch(maze, items, new PlanGuide(maze, items, plan));
    }

    public Outcome<String> run(Search search, Budget budget) {
        CellSpace space = new CellSpace(maze, items, guide);
        return search.run(space, budget).map(space::moves);
    }

    private static CellSearch withOutlook(Maze maze, long statesPerSite, Budget budget) {
        Items items = new Items(maze);
        Guide guide = Outlook.of(maze, statesPerSite, budget)
                .<Guide>map(outlook -> new OutlookGuide(maze, outlook, items))
                .orElseGet(() -> new FarthestGuide(maze, items, budget));
        return new CellSearch(maze, items, guide);
    }
}
