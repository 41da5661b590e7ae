package dev.gridsolve.task.reduce;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.search.Budget;
import dev.gridsolve.task.Effect;
import dev.gridsolve.task.Requirement;
import dev.gridsolve.task.Rule;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.Walk;
import dev.gridsolve.task.reduce.PriceLists.Visit;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A task in which each {@link Part} is replaced by its cheapest visits, with a counter for its {@linkplain PriceLists
 * price list} in place of its setting. So the parts' states add up and do not multiply, as in decoupled search (Gnad
 * and Hoffmann 2018). The rest is made {@link Shortcuts}. It has the same cheapest wins.
 */
public final class Decoupling {
    /** A part with more has too many price lists, and keeps the rooms in it from being parts. */
    private static final int MAX_PORTS = 3;

    private final Reduction centre;
    private final Splice<Visit> splice;
    private final Task task;

    private Decoupling(Task whole, Budget budget) {
        List<PriceLists> parts = PartFinder.find(whole, MAX_PORTS, new BitSet(), budget).stream()
                .flatMap(part -> PriceLists.of(part, budget).stream())
                .toList();
        BitSet inside = new BitSet();
        BitSet ports = new BitSet();
        for (PriceLists prices : parts) {
            inside.or(prices.part.arcs);
            IntStream.range(0, prices.part.ports()).map(prices.part::place).forEach(ports::set);
        }
        centre = new Shortcuts(whole, arc -> !inside.get(arc), ports, budget).reduction;
        splice = new Splice<>(centre.task(), new BitSet());
        parts.forEach(this::addVisits);
        task = splice.build();
    }

    /** A visit that ends where it began, with nothing made, only puts more settings on the list. */
    public static Reduction of(Task whole, Budget budget) {
        Decoupling parts = new Decoupling(whole, budget);
        Task task = parts.task;
        return new Reduction(
                task,
                parts::lift,
                arc -> task.cost(arc) == 0
                        && task.tail(arc) == task.head(arc)
                        && parts.splice.visit(task.label(arc)).isPresent());
    }

    /** Which setting a visit has to leave is known only from the next, so the walk is put together from its end. */
    private Walk lift(Walk walk) {
        Map<PriceLists, Integer> settings = new HashMap<>();
        Deque<Walk> walks = new ArrayDeque<>();
        for (int i = walk.length() - 1; i >= 0; i--) {
            int label = task.label(walk.arc(i));
            Visit visit = splice.visit(label).orElse(null);
            if (visit != null) {
                PriceLists prices = visit.prices();
                settings.put(prices, prices.retrace(visit, settings.getOrDefault(prices, NONE), walks));
            } else if (label != NONE) {
                Walk move = new Walk();
                move.add(walk.player(i), label);
                walks.addFirst(centre.lift(move));
            }
        }
        Walk whole = new Walk();
        walks.forEach(whole::addAll);
        return whole;
    }

    private void addVisits(PriceLists prices) {
        Part part = prices.part;
        int list = splice.add(part);
        for (Visit visit : prices.visits) {
            Rule rule = Rule.asking(Requirement.exactly(list, visit.before()))
                    .and(Rule.doing(Effect.set(list, visit.after())));
            List<Rule> outputs = part.things(visit.made() & ~prices.made(visit.before()))
                    .mapToObj(Rule::entering)
                    .toList();
            splice.addVisit(visit, part, visit.from(), visit.to(), visit.cost(), rule, outputs);
        }
    }
}
