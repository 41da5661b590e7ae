package dev.gridsolve.snowbros.plugin;

import dev.gridsolve.graph.Incumbent;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.Notation;
import dev.gridsolve.level.Setting;
import dev.gridsolve.paint.Sprite;
import dev.gridsolve.rules.Rules;
import dev.gridsolve.rules.Step;
import dev.gridsolve.search.Budget;
import dev.gridsolve.snowbros.solve.Algorithm;
import dev.gridsolve.snowbros.solve.SnowBrosSolver;
import dev.gridsolve.snowbros.stage.Stage;
import dev.gridsolve.spi.Answer;
import dev.gridsolve.spi.Move;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Solves a level without logic from the middle of a game. Once everybody has footing, what is left is a level of its
 * own, for the solver. Until then each way to land is followed, the cheapest first.
 *
 * @param <S> the state of the rules
 */
final class Landings<S> {
    /** Several players in the air can land in very many ways. Past so many, any win will do. */
    private static final int ENOUGH_LANDINGS = 48;

    private record Flight<S>(S state, List<Move> moves, long cost) {}

    private final Stage stage;
    private final Rules<S> rules;
    private final Budget budget;
    private final Incumbent<List<Move>> best = new Incumbent<>();
    private final Queue<Flight<S>> open = new PriorityQueue<>(Comparator.comparingLong(Flight::cost));
    /** No win by way of the landings so far costs less. */
    private long bound = Incumbent.INFINITE;

    private String reason = "every way on ends in a fall";

    Landings(Stage stage, Rules<S> rules, Budget budget) {
        this.stage = stage;
        this.rules = rules;
        this.budget = budget;
    }

    Answer solveAfter(List<Move> played) {
        S state = rules.start();
        for (Move move : played) {
            state = ((Step.Legal<S>) rules.step(state, move)).state();
        }
        open.add(new Flight<>(state, List.of(), 0));
        Set<S> seen = new HashSet<>();
        int landings = 0;
        while (!open.isEmpty()
                && open.element().cost() < best.cost()
                && (landings < ENOUGH_LANDINGS || best.solution().isEmpty())
                && budget.spend()) {
            Flight<S> flight = open.remove();
            if (!seen.add(flight.state())) {
                continue;
            }
            if (rules.won(flight.state())) {
                best.offer(flight.moves(), flight.cost());
            } else if (rules.settled(flight.state())) {
                goOnFrom(flight);
                landings++;
            } else {
                fly(flight);
            }
        }
        return answer();
    }

    private Answer answer() {
        long least = Math.min(
                bound, open.isEmpty() ? Incumbent.INFINITE : open.element().cost());
        if (best.solution().isPresent()) {
            return Answer.bounded(
                    best.cost(), rules.syntax().write(best.solution().get()), Math.min(least, best.cost()));
        }
        return least == Incumbent.INFINITE ? new Answer.Unsolvable(reason) : new Answer.Unknown(budget.stop());
    }

    private void fly(Flight<S> flight) {
        for (Move move : rules.candidates(flight.state())) {
            if (rules.step(flight.state(), move) instanceof Step.Legal<S> step) {
                open.add(new Flight<>(step.state(), then(flight, List.of(move)), flight.cost() + step.cost()));
            }
        }
    }

    private void goOnFrom(Flight<S> landed) {
        Answer answer = SnowBrosSolver.solve(whatIsLeft(landed.state()), Algorithm.AUTO, budget);
        if (answer instanceof Answer.Win win) {
            List<Move> rest = rules.schedule(rules.syntax().read(win.moves()).moves());
            best.offer(then(landed, rest), landed.cost() + win.cost());
            bound = Math.min(bound, landed.cost() + win.lowerBound().orElse(0));
        } else if (answer instanceof Answer.Unsolvable lost) {
            reason = landed.moves().isEmpty() ? lost.reason() : "no landing leads to a win";
        } else {
            bound = Math.min(bound, landed.cost());
        }
    }

    private Stage whatIsLeft(S state) {
        Set<Cell> standing = rules.pieces(state).stream().map(Sprite::at).collect(Collectors.toSet());
        Blueprint level = stage.blueprint;
        for (int piece = 0; piece < stage.pieceCount(); piece++) {
            if (!standing.contains(stage.pieceCell(piece))) {
                level = level.with(stage.pieceCell(piece), level.notation().ground());
            }
        }
        return new Stage(level.with(IntStream.range(0, rules.players())
                .mapToObj(player -> rules.position(state, player).toString())
                .map(cell -> new Setting(Notation.START.name(), cell))
                .toArray(Setting[]::new)));
    }

    private List<Move> then(Flight<S> flight, List<Move> more) {
        List<Move> moves = new ArrayList<>(flight.moves());
        moves.addAll(more);
        return moves;
    }
}
