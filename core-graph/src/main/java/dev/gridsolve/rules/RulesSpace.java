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
    private final S start;
    private final boolean movesAreFree;
    /** Every move, for rules that are not seen to narrow them down; asking in each state would only cost time. */
    private final Move @Nullable [] everyMove;

    public RulesSpace(Rules<S> rules) {
        this(rules, Breach.ifNull(rules.start(), rules, "start"), false);
    }

    RulesSpace(Rules<S> rules, S start, boolean movesAreFree) {
        Breach.ifTooManyPlayers(rules);
        this.rules = rules;
        this.start = start;
        this.movesAreFree = movesAreFree;
        codec = Codec.forSearch(Breach.ifNull(rules.codec(), rules, "codec"));
        List<Move> all = Breach.ifNull(rules.syntax(), rules, "syntax").all(rules.players());
        everyMove = all.equals(rules.candidates(start)) ? all.toArray(new Move[0]) : null;
    }

    /** Solves by the given search, which must not be the bidirectional one. */
    public Answer solve(Search search, Budget budget) {
        try {
            return Answer.of(search.run(this, budget).map(this::movesOf), () -> "no sequence of moves wins");
        } catch (UnequalCostsException e) {
            throw new LevelException(e.getMessage() + "; use dijkstra or astar");
        }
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
                .mapToObj(i -> candidates(decode(path.state(i)))[path.move(i)])
                .toList();
    }

    @Override
    public long start() {
        return codec.encode(start);
    }

    @Override
    public boolean isGoal(long state) {
        return rules.won(codec.decode(state));
    }

    @Override
    public void expand(long packed, Edges edges) {
        S state = codec.decode(packed);
        Move[] moves = candidates(state);
        for (int move = 0; move < moves.length; move++) {
            if (Breach.ifNull(rules.step(state, moves[move]), rules, "step") instanceof Step.Legal<S> legal) {
                edges.add(codec.encode(legal.state()), movesAreFree ? 0 : legal.cost(), move);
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

    private Move[] candidates(S state) {
        return everyMove != null
                ? everyMove
                : Breach.ifNull(rules.candidates(state), rules, "candidates").toArray(new Move[0]);
    }
}
