package dev.gridsolve.path;

import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Stop;
import org.jspecify.annotations.Nullable;

/**
 * A search that can be spread over several frames. It sees the grid as it was when the search was made, and gives the
 * path that {@link PathGrid#find} would have given then. One thread at a time may use it.
 */
public final class PathSearch {
    private final Strategy strategy;
    private final int start;
    private final int goal;
    private @Nullable Workspace workspace;
    private @Nullable PathOutcome answer;

    PathSearch(Strategy strategy, int start, int goal) {
        this.strategy = strategy;
        this.start = start;
        this.goal = goal;
        answer = strategy.refusal(start, goal);
    }

    /**
     * Goes on from where the last call stopped. Each call gets further, however small its budget, and once the outcome
     * is not {@link PathOutcome.Stopped} it stays the same.
     */
    public PathOutcome resume(Budget budget) {
        try {
            if (answer == null) {
                if (workspace == null) {
                    workspace = strategy.begin(start, goal);
                }
                answer = strategy.finish(workspace, budget);
                workspace = null;
            }
            return answer;
        } catch (Budget.Spent e) {
            return new PathOutcome.Stopped(e.reason());
        } catch (OutOfMemoryError e) {
            workspace = null;
            return new PathOutcome.Stopped(Stop.MEMORY);
        }
    }
}
