package dev.gridsolve.rules;

import dev.gridsolve.random.SplitMix;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Outcome;
import dev.gridsolve.search.PackedSpace;
import dev.gridsolve.spi.Move;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Finds soft-locks in spaces too large to explore. Random play wrecks such a level until little can still happen, and
 * then a small search proves that none of it wins. The luck is seeded, so equal levels give equal answers.
 */
final class SoftLockSampler<S> {
    private static final int FIRST_PLAY_MOVES = 256;
    /** The states that one proof may take while a witness is cut short. */
    private static final int MAX_PROOF_STATES = 1 << 14;

    private final Rules<S> rules;
    private final Continuations<S> continuations;
    private final SplitMix random = new SplitMix(0);

    SoftLockSampler(Rules<S> rules) {
        this.rules = rules;
        this.continuations = new Continuations<>(rules);
    }

    /** Moves that lose. Each play is twice as long as the last, and its proof may take as many states. */
    Optional<List<Move>> find(Budget budget) {
        for (long length = FIRST_PLAY_MOVES; !budget.exhausted(); length *= 2) {
            List<Move> play = randomPlay(budget.share(length));
            List<S> states = continuations.along(play);
            if (isLost(states.get(play.size()), budget.share(length))) {
                return Optional.of(play);
            }
        }
        return Optional.empty();
    }

    /** Bisects for the first point of a lost play from which a loss can be proven. */
    List<Move> cutShort(List<Move> lost, Budget budget) {
        List<S> states = continuations.along(lost);
        int open = 0;
        int proven = lost.size();
        while (proven - open > 1) {
            // The last move is most often the mistake, so the one before is tried first.
            int middle = proven == lost.size() && open == 0 ? proven - 1 : (open + proven) >>> 1;
            if (isLost(states.get(middle), budget.share(MAX_PROOF_STATES))) {
                proven = middle;
            } else {
                open = middle;
            }
        }
        return lost.subList(0, proven);
    }

    private boolean isLost(S state, Budget budget) {
        return rules.settled(state) && continuations.anyWin(state, budget) instanceof Outcome.Exhausted;
    }

    /** Never wins, stops where the rules give up hope, and forgets each circle that it walks. */
    private List<Move> randomPlay(Budget budget) {
        List<Move> play = new ArrayList<>();
        List<S> states = new ArrayList<>(List.of(rules.start()));
        Map<S, Integer> movesTo = new HashMap<>(Map.of(rules.start(), 0));
        while (budget.spend() && !isHopeless(states.get(play.size()))) {
            List<Move> moves = rules.candidates(states.get(play.size()));
            if (moves.isEmpty()) {
                break;
            }
            Move move = moves.get(random.nextInt(moves.size()));
            if (rules.step(states.get(play.size()), move) instanceof Step.Legal<S> step && !rules.won(step.state())) {
                play.add(move);
                states.add(step.state());
                Integer earlier = movesTo.putIfAbsent(step.state(), play.size());
                if (earlier != null) {
                    states.subList(earlier + 1, play.size()).forEach(movesTo::remove);
                    states.subList(earlier + 1, states.size()).clear();
                    play.subList(earlier, play.size()).clear();
                }
            }
        }
        return play;
    }

    private boolean isHopeless(S state) {
        return rules.estimate(state) == PackedSpace.HOPELESS && rules.settled(state);
    }
}
