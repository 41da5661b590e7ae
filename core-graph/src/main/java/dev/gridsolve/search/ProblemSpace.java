package dev.gridsolve.search;

/** A {@link Problem} seen through a codec. */
final class ProblemSpace<S> implements ReversibleSpace, Problem.Edges<S> {
    private final Problem<S> problem;
    private final Codec<S> codec;
    private PackedSpace.Edges packedEdges = (next, cost, move) -> {};

    ProblemSpace(Problem<S> problem, Codec<S> codec) {
        this.problem = problem;
        this.codec = codec;
    }

    @Override
    public long start() {
        return codec.encode(problem.start());
    }

    @Override
    public boolean isGoal(long state) {
        return problem.goal().test(codec.decode(state));
    }

    @Override
    public void expand(long state, PackedSpace.Edges edges) {
        packedEdges = edges;
        problem.successors().expand(codec.decode(state), this);
    }

    @Override
    public void add(S next, long cost) {
        packedEdges.add(codec.encode(next), cost, 0);
    }

    @Override
    public long estimate(long state) {
        return problem.estimate().applyAsLong(codec.decode(state));
    }

    @Override
    public long bytes() {
        return codec.bytes();
    }

    @Override
    public PackedSpace reversed() {
        Problem<S> reverse = problem.reverse()
                .orElseThrow(() -> new IllegalArgumentException("bidirectional search needs Problem.withReverse"));
        return new ProblemSpace<>(reverse, codec);
    }
}
