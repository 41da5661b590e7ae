package dev.gridsolve.rules;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.paint.Look;
import dev.gridsolve.paint.Shape;
import dev.gridsolve.paint.Sprite;
import dev.gridsolve.spi.Event;
import dev.gridsolve.spi.Move;
import dev.gridsolve.spi.MoveSyntax;
import dev.gridsolve.spi.Play;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A game in progress under {@link Rules}. */
final class RulesPlay<S> implements Play {
    private final Rules<S> rules;
    private S state;
    private S before;
    private @Nullable Move lastMove;
    private long cost;

    RulesPlay(Rules<S> rules) {
        this.rules = rules;
        Breach.ifTooManyPlayers(rules);
        state = Breach.ifNull(rules.start(), rules, "start");
        before = state;
    }

    @Override
    public String moves() {
        return rules.moves();
    }

    @Override
    public MoveSyntax syntax() {
        return Breach.ifNull(rules.syntax(), rules, "syntax");
    }

    @Override
    public List<Move> legalMoves() {
        return rules.candidates(state).stream()
                .filter(move -> rules.step(state, move) instanceof Step.Legal)
                .toList();
    }

    @Override
    public int players() {
        return rules.players();
    }

    @Override
    public List<Move> schedule(List<Move> written) {
        return Breach.ifNull(rules.schedule(written), rules, "schedule");
    }

    @Override
    public Optional<String> move(Move move) {
        Step<S> step = Breach.ifNull(rules.step(state, move), rules, "step");
        if (!(step instanceof Step.Legal<S> legal)) {
            return Optional.of(((Step.Illegal<S>) step).why());
        }
        before = state;
        lastMove = move;
        state = legal.state();
        cost = Math.addExact(cost, legal.cost());
        return Optional.empty();
    }

    @Override
    public long cost() {
        return cost;
    }

    @Override
    public boolean won() {
        return rules.won(state);
    }

    @Override
    public String remaining() {
        return Breach.ifNull(rules.remaining(state), rules, "remaining");
    }

    @Override
    public List<String> inventory() {
        return Breach.ifNull(rules.inventory(state), rules, "inventory");
    }

    @Override
    public Cell position(int player) {
        return Breach.ifNull(rules.position(state, player), rules, "position");
    }

    @Override
    public List<Event> events() {
        return lastMove == null ? List.of() : Breach.ifNull(rules.events(before, lastMove, state), rules, "events");
    }

    @Override
    public List<Sprite> sprites() {
        List<Sprite> sprites = new ArrayList<>(Breach.ifNull(rules.pieces(state), rules, "pieces"));
        for (int player = 0; player < players(); player++) {
            Look look = Look.of(Shape.PLAYER);
            sprites.add(new Sprite(
                    players() == 1 ? look : look.coloured(player).labelled(String.valueOf(player + 1)),
                    position(player)));
        }
        return sprites;
    }

    @Override
    public boolean midTick() {
        return rules.midTick(state);
    }
}
