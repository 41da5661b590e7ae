package dev.gridsolve.search;

import java.util.List;

/** The search algorithms. Each finds a cheapest path, proves that there is none, or says which limit stopped it. */
public enum Search {
    /** For edges that all cost the same; otherwise it throws {@link UnequalCostsException}. */
    BREADTH_FIRST,
    /** For any costs. Ignores the estimate. */
    DIJKSTRA,
    /** For any costs, guided by the estimate. The usual choice. */
    A_STAR,
    /** A* from both ends. Needs a {@link ReversibleSpace}, or a {@link Problem#withReverse reversible} problem. */
    BIDIRECTIONAL_A_STAR,
    /** A* in bounded memory, at the price of repeated work. */
    IDA_STAR;

    /** Searches with no limit but the heap. The path lists every state from the start to the goal. */
    public <S> Outcome<List<S>> run(Problem<S> problem) {
        return run(problem, Budget.unlimited());
    }

    public <S> Outcome<List<S>> run(Problem<S> problem, Budget budget) {
        long expandedBefore = budget.expanded();
        try {
            return runEncoded(problem, budget);
        } catch (OutOfMemoryError statesFilledTheHeap) {
            // Only here, with the interned states out of reach, is there room for an answer.
            Statistics statistics = new Statistics(budget.expanded() - expandedBefore, 0, budget.elapsed());
            return new Outcome.Stopped<>(Stop.MEMORY, 0, statistics);
        }
    }

    /** Searches with no limit but the heap. */
    public Outcome<PackedPath> run(PackedSpace space) {
        return run(space, Budget.unlimited());
    }

    public Outcome<PackedPath> run(PackedSpace space, Budget budget) {
        SearchRun run = switch (this) {
            case BREADTH_FIRST -> new BreadthFirst(space, budget);
            case DIJKSTRA -> new BestFirst(space, budget, false);
            case A_STAR -> new BestFirst(space, budget, true);
            case BIDIRECTIONAL_A_STAR -> new Bidirectional(reversible(space), budget);
            case IDA_STAR -> new IterativeDeepening(space, budget);
        };
        return run.run();
    }

    private <S> Outcome<List<S>> runEncoded(Problem<S> problem, Budget budget) {
        Codec<S> codec = Codec.forSearch(problem.codec());
        return run(new ProblemSpace<>(problem, codec), budget).map(path -> path.decode(codec::decode));
    }

    private static ReversibleSpace reversible(PackedSpace space) {
        if (space instanceof ReversibleSpace reversible) {
            return reversible;
        }
        throw new IllegalArgumentException("bidirectional search needs a ReversibleSpace");
    }
}
