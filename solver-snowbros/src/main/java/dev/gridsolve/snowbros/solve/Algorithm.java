package dev.gridsolve.snowbros.solve;

import dev.gridsolve.search.Search;
import java.util.Optional;

/** The ways to solve a level. The first is the default. */
public enum Algorithm {
    AUTO("the exact method that suits the level, with a good route ready at any moment"),
    HELD_KARP("dynamic programming over the sets of targets; for about 20 of them"),
    ASTAR("A*, from kill to kill; move by move if there are no targets"),
    BFS("breadth-first search, move by move; for one player and no threat"),
    DIJKSTRA("Dijkstra's algorithm, move by move");

    public final String summary;

    Algorithm(String summary) {
        this.summary = summary;
    }

    /** The search, if this is a blind one over single moves. */
    public Optional<Search> moveByMove() {
        return switch (this) {
            case BFS -> Optional.of(Search.BREADTH_FIRST);
            case DIJKSTRA -> Optional.of(Search.DIJKSTRA);
            default -> Optional.empty();
        };
    }
}
