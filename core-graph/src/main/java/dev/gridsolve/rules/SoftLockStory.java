package dev.gridsolve.rules;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.paint.Sprite;
import dev.gridsolve.search.Budget;
import dev.gridsolve.spi.Event;
import dev.gridsolve.spi.Move;
import dev.gridsolve.text.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/** A play that strands the player, told from its last move. */
final class SoftLockStory<S> {
    /** So many of the states that follow show well enough where the player is left. */
    private static final int MAX_STRANDED_STATES = 1 << 14;

    private final Rules<S> rules;
    private final Function<Cell, String> place;
    private final int length;
    private final Move move;
    private final S before;
    private final S after;

    SoftLockStory(Rules<S> rules, List<Move> moves, Function<Cell, String> place) {
        this.rules = rules;
        this.place = place;
        List<S> states = new Continuations<>(rules).along(moves);
        length = moves.size();
        move = moves.get(length - 1);
        before = states.get(length - 1);
        after = states.get(length);
    }

    /** "move 3 (L) takes the player from 2,3 to 2,2, and the box from 2,2 to 2,1; after that, no moves win". */
    String story() {
        List<String> changes = new ArrayList<>();
        for (int player = 0; player < rules.players(); player++) {
            Cell from = Breach.ifNull(rules.position(before, player), rules, "position");
            Cell to = rules.position(after, player);
            if (!from.equals(to)) {
                changes.add((rules.players() == 1 ? "the player" : "player " + (player + 1)) + journey(from, to));
            }
        }
        changes.addAll(movedPiece());
        List<String> events = new ArrayList<>();
        for (Event event : rules.events(before, move, after)) {
            events.add(event.text() + " at " + place.apply(event.at()));
        }
        String remaining = rules.remaining(after);
        return "move " + length + " (" + rules.syntax().name(move) + ")"
                + (changes.isEmpty() ? " is the mistake" : " takes " + String.join(", and ", changes))
                + (events.isEmpty() ? "" : " (" + String.join(", ", events) + ")")
                + "; after that, no moves win"
                + (remaining.isEmpty() ? "" : ": " + remaining);
    }

    /** The cells where the players can still go, in reading order. */
    List<Cell> stranded(Budget budget) {
        Set<Cell> cells = new TreeSet<>();
        new Continuations<>(rules).visit(after, budget.share(MAX_STRANDED_STATES), state -> {
            for (int player = 0; player < rules.players(); player++) {
                cells.add(rules.position(state, player));
            }
            return true;
        });
        return List.copyOf(cells);
    }

    /** Most pieces have no identity, so a move is told only if it shifted just one. */
    private List<String> movedPiece() {
        List<Sprite> gone = new ArrayList<>(rules.pieces(before));
        List<Sprite> come = new ArrayList<>(rules.pieces(after));
        come.removeIf(gone::remove);
        if (gone.size() != 1
                || come.size() != 1
                || gone.get(0).at().equals(come.get(0).at())) {
            return List.of();
        }
        String name = Values.spell(gone.get(0).look().shape()).replace('-', ' ');
        String id = gone.get(0).id();
        return List.of((id.isEmpty() ? "the " + name : name + " " + id)
                + journey(gone.get(0).at(), come.get(0).at()));
    }

    private String journey(Cell from, Cell to) {
        return " from " + place.apply(from) + " to " + place.apply(to);
    }
}
