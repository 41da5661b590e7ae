package dev.gridsolve.rules;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.paint.Shape;
import dev.gridsolve.paint.Sprite;
import dev.gridsolve.search.Budget;
import dev.gridsolve.spi.Unreachable;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Finds the exits, targets and pieces that no play touches. A cell is touched when a player stands on it, or when a
 * piece comes to it, leaves it or changes there.
 */
final class Untouched<S> {
    private final Rules<S> rules;
    private final Set<Cell> cells = new HashSet<>();
    /** The pieces that stand on those cells at the start. */
    private final Set<Sprite> resting;

    private Untouched(Rules<S> rules, Blueprint blueprint) {
        this.rules = rules;
        cells.addAll(blueprint.exits());
        cells.addAll(blueprint.find(tile -> tile.terrain().look().shape() == Shape.TARGET));
        resting = new HashSet<>(rules.pieces(rules.start()));
        for (Sprite piece : resting) {
            if (blueprint.contains(piece.at()) && blueprint.tile(piece.at()).under() != null) {
                cells.add(piece.at());
            }
        }
    }

    /** Empty unless every play was seen within the budget, since only that is a proof. */
    static <S> List<Unreachable> find(Rules<S> rules, Blueprint blueprint, Budget budget) {
        Untouched<S> untouched = new Untouched<>(rules, blueprint);
        if (!new Continuations<>(rules).visit(rules.start(), budget, untouched::strikeOff)) {
            return List.of();
        }
        Set<Cell> exits = Set.copyOf(blueprint.exits());
        return untouched.cells.stream()
                .sorted()
                .map(cell -> new Unreachable(
                        exits.contains(cell)
                                ? "exit"
                                : blueprint.tile(cell).name().replace('-', ' '),
                        cell,
                        "no play touches it"))
                .toList();
    }

    /** False once all are touched. */
    private boolean strikeOff(S state) {
        for (int player = 0; player < rules.players(); player++) {
            cells.remove(rules.position(state, player));
        }
        Set<Sprite> pieces = new HashSet<>();
        for (Sprite piece : rules.pieces(state)) {
            if (!Collections.disjoint(cells, piece.cells())) {
                pieces.add(piece);
            }
        }
        if (!pieces.equals(resting)) {
            pieces.stream()
                    .filter(piece -> !resting.contains(piece))
                    .forEach(come -> come.cells().forEach(cells::remove));
            resting.stream()
                    .filter(piece -> !pieces.contains(piece))
                    .forEach(gone -> gone.cells().forEach(cells::remove));
            resting.removeIf(piece -> Collections.disjoint(cells, piece.cells()));
        }
        return !cells.isEmpty();
    }
}
