package dev.gridsolve.task.solve;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.search.Budget;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.Walk;
import dev.gridsolve.task.reduce.Part;
import dev.gridsolve.task.reduce.Shortcuts;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * All that a lone player can ever do, numbered: first the arcs of the <em>centre</em>, which is the task outside some
 * parts, and then each visit to those parts.
 */
final class Steps {
    /** A part with more visits than this is left in the centre. */
    private static final int MAX_VISITS = 200;

    private record Call(PriceLists prices, PriceLists.Visit visit) {}

    private final Shortcuts shortcuts;
    private final Task centre;
    private final List<PriceLists> parts = new ArrayList<>();
    private final List<Call> calls = new ArrayList<>();

    Steps(Task task, List<PriceLists> candidates, Budget budget) {
        for (PriceLists prices : candidates) {
            prices.allVisits(MAX_VISITS).ifPresent(visits -> {
                parts.add(prices);
                visits.forEach(visit -> calls.add(new Call(prices, visit)));
            });
        }
        shortcuts = PriceLists.centre(task, parts, budget);
        centre = shortcuts.task();
    }

    Task centre() {
        return centre;
    }

    int size() {
        return centre.arcs() + calls.size();
    }

    /** A place beyond the centre's, where a game has ended inside a part. */
    int inside() {
        return centre.places();
    }

    int tail(int step) {
        return step < centre.arcs()
                ? centre.tail(step)
                : call(step).prices().part.place(call(step).visit().from());
    }

    int head(int step) {
        if (step < centre.arcs()) {
            return centre.head(step);
        }
        int port = call(step).visit().to();
        return port == NONE ? inside() : call(step).prices().part.place(port);
    }

    long cost(int step) {
        return step < centre.arcs() ? centre.cost(step) : call(step).visit().cost();
    }

    /** The things that have been entered by the end of a visit. */
    int[] outputs(int step) {
        Part part = call(step).prices().part;
        return IntStream.range(0, part.outputs())
                .filter(output -> (call(step).visit().made() >> output & 1) != 0)
                .map(part::thing)
                .toArray();
    }

    List<Factor> factors() {
        List<Factor> factors = new ArrayList<>(CounterFactor.of(this));
        parts.forEach(prices -> factors.add(new PartFactor(prices)));
        return factors;
    }

    /** Which setting a visit has to leave is known only from the next, so the walk is put together from its end. */
    Walk walk(IntList steps) {
        Map<PriceLists, Integer> settings = new HashMap<>();
        Deque<Walk> walks = new ArrayDeque<>();
        for (int i = steps.size() - 1; i >= 0; i--) {
            int step = steps.get(i);
            if (step >= centre.arcs()) {
                PriceLists prices = call(step).prices();
                settings.put(prices, prices.retrace(call(step).visit(), settings.getOrDefault(prices, NONE), walks));
            } else if (!centre.isForced(centre.tail(step))) {
                Walk move = new Walk();
                move.add(0, step);
                walks.addFirst(shortcuts.lift(move));
            }
        }
        Walk whole = new Walk();
        walks.forEach(whole::addAll);
        return whole;
    }

    private Call call(int step) {
        return calls.get(step - centre.arcs());
    }

    /** Its value is the part's price list. */
    private final class PartFactor implements Factor {
        private final PriceLists prices;

        PartFactor(PriceLists prices) {
            this.prices = prices;
        }

        @Override
        public int next(int list, int step) {
            if (step < centre.arcs() || call(step).prices() != prices) {
                return list;
            }
            PriceLists.Visit visit = call(step).visit();
            return visit.before() == list ? visit.after() : NONE;
        }

        @Override
        public boolean accepts(int list) {
            return true;
        }

        @Override
        public int values() {
            return prices.size();
        }
    }
}
