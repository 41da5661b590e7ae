package dev.gridsolve.path;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.path.jump.JumpSearch;
import dev.gridsolve.path.map.CostMap;
import dev.gridsolve.path.map.Metric;
import dev.gridsolve.path.overlay.Overlay;
import dev.gridsolve.path.search.OptimisticSearch;
import dev.gridsolve.path.search.Searcher;
import dev.gridsolve.path.search.StepSearch;
import dev.gridsolve.search.Budget;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A map with a way of searching it, which threads can share: each query borrows a workspace of its own. All that is
 * worked out ahead hangs from the strategy and goes with it, so no answer can be stale. Immutable.
 *
 * @param overlay null if there is a corner index
 * @param chooser to ask again after changes, if the grid has been prepared
 */
record Strategy(
        CostMap map,
        PathMethod method,
        @Nullable Supplier<Searcher> cornerIndex,
        @Nullable Overlay overlay,
        @Nullable StrategyChooser chooser,
        Workspace.Pool workspaces) {
    /** With an index, so many queries are quicker than one search for the nearest of their goals. */
    private static final int MAX_GOALS_ONE_BY_ONE = 32;

    /** With nothing worked out ahead. */
    Strategy(CostMap map, PathMethod method) {
        this(map, method, null, null, null, new Workspace.Pool());
    }

    /** The strategy for a map that differs in the weights or links of some points. */
    Strategy changed(CostMap next, int... points) {
        if (next == map) {
            return this;
        }
        Overlay repaired = overlay == null ? null : overlay.changed(next, points);
        return chooser != null && chooser.isOutdated(next, repaired)
                ? chooser.chooseAgain(next, repaired)
                : new Strategy(next, method, null, repaired, chooser, workspaces);
    }

    Searcher newSearcher(Workspace workspace) {
        if (overlay != null) {
            return workspace.overlays(overlay);
        }
        if (method == PathMethod.ASTAR || method == PathMethod.DIJKSTRA || !map.turnsAtCorners()) {
            return steps(workspace);
        }
        Searcher corners = cornerIndex == null ? new JumpSearch(map, null) : cornerIndex.get();
        return map.heavyCells() == 0 && map.lightest == 1
                ? corners
                : new OptimisticSearch(map, corners, steps(workspace));
    }

    private StepSearch steps(Workspace workspace) {
        return workspace.steps(map, method != PathMethod.DIJKSTRA);
    }

    /**
     * A {@link GridPath} or {@link PathOutcome.NoPath}. With no budget the clock is never read, which a short query
     * would feel.
     */
    PathOutcome find(int start, int goal, @Nullable Budget budget) {
        PathOutcome refusal = refusal(start, goal);
        return refusal != null ? refusal : finish(begin(start, goal), budget);
    }

    /** Why there is no path, if that is known without a search. */
    PathOutcome.@Nullable NoPath refusal(int start, int goal) {
        if (!map.isOpen(start)) {
            return PathOutcome.NoPath.START_BLOCKED;
        }
        if (!map.isOpen(goal)) {
            return PathOutcome.NoPath.GOAL_BLOCKED;
        }
        return map.knownApart(start, goal) ? PathOutcome.NoPath.WALLED_OFF : null;
    }

    Workspace begin(int start, int goal) {
        Workspace workspace = workspaces.borrow();
        workspace.searcherFor(this).begin(start, goal);
        return workspace;
    }

    /** If the budget runs out, the caller keeps the workspace: to go on later, or to let its memory go. */
    PathOutcome finish(Workspace workspace, @Nullable Budget budget) {
        PathOutcome outcome = run(workspace.searcherFor(this), budget);
        workspaces.giveBack(workspace);
        return outcome;
    }

    private PathOutcome run(Searcher searcher, @Nullable Budget budget) {
        while (searcher.advance()) {
            if (budget != null) {
                budget.charge();
            }
        }
        long cost = searcher.cost();
        return cost == Metric.UNREACHED ? PathOutcome.NoPath.WALLED_OFF : new GridPath(map, searcher.legEnds(), cost);
    }

    /** The path to the goal or, failing that, to the cell nearest to it. */
    PathOutcome findNearest(int start, int goal, @Nullable Budget budget) {
        PathOutcome outcome = find(start, goal, budget);
        if (outcome instanceof GridPath || outcome == PathOutcome.NoPath.START_BLOCKED) {
            return outcome;
        }
        return findAny(start, map.areas().nearest(map.areas().of(start), goal), budget);
    }

    PathOutcome findAny(int start, int[] goals, @Nullable Budget budget) {
        PathOutcome best = PathOutcome.NoPath.WALLED_OFF;
        if (goals.length > (overlay == null && cornerIndex == null ? 1 : MAX_GOALS_ONE_BY_ONE) && map.isOpen(start)) {
            return findAmong(start, goals, budget);
        }
        for (int goal : goals) {
            if (find(start, goal, budget) instanceof GridPath path
                    && !(best instanceof GridPath rival && rival.cost() <= path.cost())) {
                best = path;
            }
        }
        return best;
    }

    private PathOutcome findAmong(int start, int[] goals, @Nullable Budget budget) {
        int area = map.areas().of(start);
        int[] reachable = Arrays.stream(goals)
                .filter(goal -> map.isOpen(goal) && map.areas().of(goal) == area)
                .toArray();
        if (reachable.length == 0) {
            return PathOutcome.NoPath.WALLED_OFF;
        }
        Workspace workspace = workspaces.borrow();
        StepSearch search = steps(workspace);
        search.begin(start, reachable[0]);
        Arrays.stream(reachable).forEach(search::addGoal);
        PathOutcome outcome = run(search, budget);
        workspaces.giveBack(workspace);
        return outcome;
    }

    DistanceField distanceField(IntList sources, double maxCost) {
        Workspace workspace = workspaces.borrow();
        DistanceField field = new DistanceField(map, sources, maxCost, workspace.wavefront());
        workspaces.giveBack(workspace);
        return field;
    }
}
