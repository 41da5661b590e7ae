package dev.gridsolve.benchmarks.search;

import dev.gridsolve.rules.Rules;
import dev.gridsolve.rules.Step;
import dev.gridsolve.spi.Move;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** The baseline: searches as they are taught, on {@link HashMap} and the JDK's queues, path included. */
final class Textbook {
    private record Visit<S>(S state, long cost, @Nullable Visit<S> parent, char move) {}

    private Textbook() {}

    static <S> String breadthFirst(Rules<S> rules) {
        return search(rules, new ArrayDeque<>());
    }

    static <S> String dijkstra(Rules<S> rules) {
        return search(rules, new PriorityQueue<>(Comparator.comparingLong(Visit::cost)));
    }

    private static <S> String search(Rules<S> rules, Queue<Visit<S>> open) {
        Move[] moves = rules.syntax().all(1).toArray(Move[]::new);
        Map<S, Long> costs = new HashMap<>(Map.of(rules.start(), 0L));
        open.add(new Visit<>(rules.start(), 0, null, ' '));
        while (true) {
            Visit<S> visit = open.remove();
            if (rules.won(visit.state)) {
                return movesTo(visit);
            }
            for (Move move : moves) {
                if (rules.step(visit.state, move) instanceof Step.Legal<S> step) {
                    long cost = visit.cost + step.cost();
                    Long known = costs.get(step.state());
                    if (known == null || cost < known) {
                        costs.put(step.state(), cost);
                        open.add(new Visit<>(step.state(), cost, visit, move.symbol()));
                    }
                }
            }
        }
    }

    private static String movesTo(Visit<?> goal) {
        StringBuilder moves = new StringBuilder();
        for (Visit<?> visit = goal; visit.parent != null; visit = visit.parent) {
            moves.append(visit.move);
        }
        return moves.reverse().toString();
    }
}
