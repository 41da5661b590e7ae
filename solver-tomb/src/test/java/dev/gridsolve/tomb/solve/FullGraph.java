package dev.gridsolve.tomb.solve;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.rules.Step;
import dev.gridsolve.spi.Move;
import dev.gridsolve.tomb.model.Dungeon;
import dev.gridsolve.tomb.rules.TombRules;
import dev.gridsolve.tomb.rules.TombState;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;

/** Every state that the plain rules reach, move by move: the truth that solvers and checker are held against. */
final class FullGraph {
    static final long NO_WIN = Long.MAX_VALUE;

    private final TombRules rules;
    private final Map<TombState, List<TombState>> sources = new HashMap<>();
    private final Set<TombState> winnable = new HashSet<>();
    private final Set<Cell> touched = new HashSet<>();
    private long best = NO_WIN;

    private record Visit(TombState state, long cost) {}

    private FullGraph(Dungeon dungeon) {
        rules = TombRules.of(dungeon);
    }

    /** Empty if there are more states than the limit. */
    static Optional<FullGraph> of(Dungeon dungeon, boolean playsOnAfterAWin, int limit) {
        FullGraph graph = new FullGraph(dungeon);
        return graph.explore(playsOnAfterAWin, limit) ? Optional.of(graph) : Optional.empty();
    }

    long best() {
        return best;
    }

    boolean canBeLost() {
        return winnable.size() < sources.size();
    }

    /** Whether the moves are legal, pass no win, and end where none can follow. */
    boolean strandedBy(String moves) {
        TombState state = rules.start();
        for (Move move : rules.syntax().read(moves).moves()) {
            if (rules.won(state) || !(rules.step(state, move) instanceof Step.Legal<TombState> legal)) {
                return false;
            }
            state = legal.state();
        }
        return !winnable.contains(state);
    }

    /** The cells on which some move ends. */
    Set<Cell> touched() {
        return touched;
    }

    private boolean explore(boolean playsOnAfterAWin, int limit) {
        PriorityQueue<Visit> open = new PriorityQueue<>(Comparator.comparingLong(Visit::cost));
        Set<TombState> closed = new HashSet<>();
        List<TombState> saved = new ArrayList<>();
        open.add(new Visit(rules.start(), 0));
        sources.put(rules.start(), new ArrayList<>());
        while (!open.isEmpty() && sources.size() <= limit) {
            Visit visit = open.remove();
            TombState state = visit.state();
            if (!closed.add(state)) {
                continue;
            }
            for (int player = 0; player < rules.players(); player++) {
                touched.add(rules.position(state, player));
            }
            if (rules.won(state)) {
                best = Math.min(best, visit.cost());
                saved.add(state);
            }
            for (Move move : playsOnAfterAWin || !rules.won(state) ? rules.candidates(state) : List.<Move>of()) {
                if (rules.step(state, move) instanceof Step.Legal<TombState> legal) {
                    sources.computeIfAbsent(legal.state(), unseen -> new ArrayList<>())
                            .add(state);
                    open.add(new Visit(legal.state(), visit.cost() + legal.cost()));
                }
            }
        }
        winnable.addAll(saved);
        for (int i = 0; i < saved.size(); i++) {
            sources.get(saved.get(i)).stream().filter(winnable::add).forEach(saved::add);
        }
        return open.isEmpty();
    }
}
