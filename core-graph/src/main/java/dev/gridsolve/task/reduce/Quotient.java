package dev.gridsolve.task.reduce;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.graph.Digraph;
import dev.gridsolve.graph.Dijkstra;
import dev.gridsolve.search.Budget;
import dev.gridsolve.task.Effect;
import dev.gridsolve.task.Requirement;
import dev.gridsolve.task.Rule;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.Walk;
import dev.gridsolve.task.relax.Monotonicity;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;

/**
 * A task in which each volatile {@link Part} is replaced by the visits between its {@linkplain Bisimulation classes}. It
 * has the same wins and the same ways to lose, but says nothing about costs.
 *
 * <p>Where a part's class is only the outputs made, and more of them never closes a way, its visits need no counter of
 * their own. A puzzle that cannot go wrong so becomes a plain room with a prize in it, and any number of them is easy.
 */
public final class Quotient {
    private static final int MAX_PORTS = 12;

    private final Splice<Visit> splice;
    private final Task task;

    /**
     * A walk through a part.
     *
     * @param made the outputs that it ends with, besides any that were made before
     * @param target how it ends, or {@link Digraph#NONE} where the port and the outputs tell that
     */
    private record Visit(Bisimulation summary, int from, int to, int made, int target) {}

    private Quotient(Task whole, List<Bisimulation> summaries) {
        BitSet replaced = new BitSet();
        summaries.forEach(summary -> replaced.or(summary.part.arcs));
        splice = new Splice<>(whole, replaced);
        summaries.forEach(this::addVisits);
        task = splice.build();
    }

    /** Empty if no part would shrink. */
    public static Optional<Reduction> of(Task whole, Budget budget) {
        Monotonicity monotonicity = new Monotonicity(whole);
        List<Bisimulation> summaries = new ArrayList<>();
        // To know of its traps, a part must list its states on plain floor too.
        BitSet everywhere = new BitSet();
        everywhere.set(0, whole.places());
        for (Part part : PartFinder.find(whole, MAX_PORTS, everywhere, budget)) {
            if (part.arcs.stream().anyMatch(monotonicity::stirs)) {
                Bisimulation.of(part, whole, budget)
                        .filter(summary -> summary.classes() < part.settings())
                        .ifPresent(summaries::add);
            }
        }
        return summaries.isEmpty()
                ? Optional.empty()
                : Optional.of(new Quotient(whole, summaries))
                        .map(quotient -> new Reduction(quotient.task, quotient::lift));
    }

    private Walk lift(Walk walk) {
        Walk lifted = new Walk();
        Map<Bisimulation, Integer> settings = new HashMap<>();
        for (int i = 0; i < walk.length(); i++) {
            int label = task.label(walk.arc(i));
            Visit visit = splice.visit(label).orElse(null);
            if (visit != null) {
                settings.put(visit.summary(), make(visit, settings.getOrDefault(visit.summary(), 0), lifted));
            } else if (label != NONE) {
                lifted.add(0, label);
            }
        }
        return lifted;
    }

    /** Adds the cheapest moves for the visit, and returns the setting that they leave. */
    private static int make(Visit visit, int setting, Walk walk) {
        Bisimulation summary = visit.summary();
        Part part = summary.part;
        int source = part.node(setting, visit.from());
        Dijkstra search = new Dijkstra(part.graph.size()).startAt(source);
        for (int node = search.next(); ; node = search.next()) {
            int target = summary.targetAt(node);
            boolean fits = target != NONE
                    && summary.portOf(target) == visit.to()
                    && part.made(node) == (part.made(source) | visit.made());
            if (fits && (visit.target() == NONE || visit.target() == target)) {
                part.retrace(search, node, walk::addAll);
                return visit.to() == NONE ? setting : part.setting(node);
            }
            if (node == source || !summary.endsVisit(node)) {
                part.graph.expand(search, node);
            }
        }
    }

    private void addVisits(Bisimulation summary) {
        Part part = summary.part;
        boolean monotone = isMonotone(summary);
        int counter = splice.add(part);
        // Saying that an output comes only once makes it volatile, as the class is: a checker need not find that out.
        IntFunction<Rule> output =
                thing -> new Rule(monotone ? List.of() : List.of(Requirement.exactly(thing, 0)), thing, List.of());
        for (int from = 0; from < summary.classes(); from++) {
            int made = summary.made(from);
            List<Requirement> requirements = monotone
                    ? part.things(made)
                            .mapToObj(thing -> Requirement.atLeast(thing, 1))
                            .toList()
                    : List.of(Requirement.exactly(counter, from));
            Rule staying = new Rule(requirements, NONE, List.of());
            for (int port = 0; port < part.ports(); port++) {
                for (int target : summary.targets(from, port).stream().toArray()) {
                    if (target == summary.target(from, port)) {
                        continue;
                    }
                    int to = summary.portOf(target);
                    boolean stays = monotone || to == NONE || summary.classOf(target) == from;
                    Rule rule = stays ? staying : staying.and(Rule.doing(Effect.set(counter, summary.classOf(target))));
                    Visit visit = new Visit(summary, port, to, summary.madeAt(target), monotone ? NONE : target);
                    List<Rule> outputs =
                            part.things(visit.made() & ~made).mapToObj(output).toList();
                    splice.addVisit(visit, part, port, to, 1, rule, outputs);
                }
            }
        }
    }

    /** Whether each class has outputs of its own, and every visit of one can also be made from those that have more. */
    private static boolean isMonotone(Bisimulation summary) {
        for (int less = 0; less < summary.classes(); less++) {
            for (int more = 0; more < summary.classes(); more++) {
                int from = more;
                if (less == more || (summary.made(less) & ~summary.made(more)) != 0) {
                    continue;
                }
                for (int port = 0; port < summary.part.ports(); port++) {
                    BitSet later = summary.targets(more, port);
                    if (summary.made(less) == summary.made(more)
                            || !summary.targets(less, port).stream()
                                    .allMatch(early ->
                                            later.stream().anyMatch(late -> repeats(summary, early, from, late)))) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    /** Whether the later visit, from a class with more outputs, is the earlier one over again. */
    private static boolean repeats(Bisimulation summary, int early, int from, int late) {
        return summary.portOf(early) == summary.portOf(late)
                && (summary.madeAt(early) | summary.made(from)) == summary.madeAt(late);
    }
}
