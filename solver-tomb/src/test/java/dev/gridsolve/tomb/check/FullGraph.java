package dev.gridsolve.tomb.check;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.rules.Step;
import dev.gridsolve.spi.Move;
import dev.gridsolve.tomb.model.Maze;
import dev.gridsolve.tomb.rules.TombRules;
import dev.gridsolve.tomb.rules.TombState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Every state that the plain rules reach, move by move: the truth that the checker is held against. */
final class FullGraph {
    private final TombRules rules;
    private final List<TombState> states = new ArrayList<>();
    private final Map<TombState, List<TombState>> sources = new HashMap<>();
    private final Set<TombState> winnable = new HashSet<>();

    FullGraph(Maze maze, boolean playsOnAfterAWin) {
        rules = TombRules.of(maze);
        states.add(rules.start());
        sources.put(rules.start(), new ArrayList<>());
        for (int i = 0; i < states.size(); i++) {
            if (playsOnAfterAWin || !rules.won(states.get(i))) {
                expand(states.get(i));
            }
        }
        List<TombState> saved =
                new ArrayList<>(states.stream().filter(rules::won).toList());
        winnable.addAll(saved);
        for (int i = 0; i < saved.size(); i++) {
            sources.get(saved.get(i)).stream().filter(winnable::add).forEach(saved::add);
        }
    }

    boolean canBeWon() {
        return !winnable.isEmpty();
    }

    boolean canBeLost() {
        return winnable.size() < states.size();
    }

    /** Whether the moves are legal, pass no win, and end where none can follow. */
    boolean strandedBy(String moves) {
        TombState state = rules.start();
        for (Move move : Move.parse(moves)) {
            if (rules.won(state) || !(rules.step(state, move) instanceof Step.Legal<TombState> legal)) {
                return false;
            }
            state = legal.state();
        }
        return !winnable.contains(state);
    }

    Set<Cell> touched() {
        Set<Cell> touched = new HashSet<>();
        for (TombState state : states) {
            for (int player = 0; player < rules.players(); player++) {
                touched.add(rules.position(state, player));
            }
        }
        return touched;
    }

    private void expand(TombState state) {
        for (int player = 0; player < rules.players(); player++) {
            for (char symbol : rules.moves().toCharArray()) {
                if (rules.step(state, Move.of(player, symbol)) instanceof Step.Legal<TombState> legal) {
                    if (sources.putIfAbsent(legal.state(), new ArrayList<>()) == null) {
                        states.add(legal.state());
                    }
                    sources.get(legal.state()).add(state);
                }
            }
        }
    }
}
