package dev.gridsolve.rules;

import dev.gridsolve.level.LevelException;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Codec;
import dev.gridsolve.search.PackedPath;
import dev.gridsolve.search.PackedSpace;
import dev.gridsolve.search.Search;
import dev.gridsolve.search.UnequalCostsException;
import dev.gridsolve.spi.Answer;
import dev.gridsolve.spi.Move;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Rules as a space that any search can run on, move by move. For one thread.
 *
 * @param <S> the state
 */
public final class RulesSpace<S> implements PackedSpace {
    private final Rules<S> rules;
    private final Codec<S> codec;
    /** Every move, for rules that are not seen to narrow them down; asking in each state would only cost time. */
    private final @Nullable List<Move> everyMove;

    public RulesSpace(Rules<S> rules) {
        this.rules = rules;
        Breach.ifTooManyPlayers(rules);
        this.codec = Codec.forSearch(Breach.ifNull(rules.codec(), rules, "codec"));
        List<Move> all = Breach.ifNull(rules.syntax(), rules, "syntax").all(rules.players());
        everyMove = all.equals(rules.candidates(Breach.ifNull(rules.start(), rules, "start")))
                ? new ArrayList<>(all)
                : null;
    }

    /** Solves by the given search, which must not be the bidirectional one. */
    public Answer solve(Search search, Budget budget) {
        try {
            return Answer.of(search.run(this, budget).map(this::movesOf), () -> "no sequence of moves wins");
        } catch (UnequalCostsException e) {
            throw new LevelException(e.getMessage() + "; use dijkstra or astar");
        }
    }

    long encode(S state) {
        return codec.encode(state);
    }

    public S decode(long state) {
        return codec.decode(state);
    }

    /** A path through this space, written as moves. */
    public String movesOf(PackedPath path) {
        return rules.syntax().write(moves(path));
    }

    /** An edge's label is its index among the candidates. */
    List<Move> moves(PackedPath path) {
        return IntStream.range(0, path.length())
                .mapToObj(i -> candidates(decode(path.state(i))).get(path.move(i)))
                .toList();
    }

    @Override
    public long start() {
        return codec.encode(rules.start());
    }

    @Override
    public boolean isGoal(long state) {
        return rules.won(codec.decode(state));
    }

    @Override
    public void expand(long packed, Edges edges) {
        S state = codec.decode(packed);
        List<Move> moves = candidates(state);
        for (int move = 0; move < moves.size(); move++) {
            if (Breach.ifNull(rules.step(state, moves.get(move)), rules, "step") instanceof Step.Legal<S> legal) {
                edges.add(codec.encode(legal.state()), legal.cost(), move);
            }
        }
    }

    @Override
    public long estimate(long state) {
        return rules.estimate(codec.decode(state));
    }

    @Override
    public long bytes() {
        return codec.bytes();
    }

    private List<Move> candidates(S state) {
        return everyMove != null ? everyMove : Breach.ifNull(rules.candidates(state), rules, "candidates");
    }
}
