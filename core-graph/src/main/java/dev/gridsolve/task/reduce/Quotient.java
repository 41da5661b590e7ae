package dev.gridsolve.task.reduce;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.graph.Digraph;
import dev.gridsolve.graph.Dijkstra;
import dev.gridsolve.search.Budget;
import dev.gridsolve.task.Effect;
import dev.gridsolve.task.Requirement;
import dev.gridsolve.task.Rule;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.TaskBuilder;
import dev.gridsolve.task.Walk;
import dev.gridsolve.task.relax.Monotonicity;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A task in which each volatile {@link Part} is replaced by the visits between its {@linkplain Bisimulation classes}. It
 * has the same wins and the same ways to lose, but says nothing about costs.
 *
 * <p>Where a part's class is only the outputs made, and more of them never closes a way, its visits need no counter of
 * their own. A puzzle that cannot go wrong so becomes a plain room with a prize in it, and any number of them is easy.
 */
public final class Quotient implements Reduction {
    private final TaskBuilder builder = new TaskBuilder();
    private final Task task;

    /** An arc's label is one of the whole task's arcs, none in the middle of a visit, or counts these from -2 down. */
    private final List<Visit> visits = new ArrayList<>();

    /**
     * A walk through a part.
     *
     * @param made the outputs that it ends with, besides any that were made before
     * @param target how it ends, or {@link Digraph#NONE} where the port and the outputs tell that
     */
    private record Visit(Bisimulation summary, int from, int to, int made, int target) {}

    private Quotient(Task whole, List<Bisimulation> summaries) {
        builder.copyCounters(whole);
        builder.copyPlaces(whole);
        BitSet replaced = new BitSet();
        for (Bisimulation summary : summaries) {
            replaced.or(summary.part.arcs());
            addVisits(summary);
        }
        for (int arc = replaced.nextClearBit(0); arc < whole.arcs(); arc = replaced.nextClearBit(arc + 1)) {
            builder.arc(whole.tail(arc), whole.head(arc), 1, whole.rule(arc), arc);
        }
        task = builder.build();
    }

    /** Empty if no part would shrink. See {@link PartFinder#find}. */
    public static Optional<Quotient> of(Task whole, boolean first, Budget budget) {
        Monotonicity monotonicity = new Monotonicity(whole);
        List<Bisimulation> summaries = new ArrayList<>();
        for (Part part :
                monotonicity.isMonotone() ? List.<Part>of() : PartFinder.find(whole, monotonicity, first, budget)) {
            if (part.arcs().stream().anyMatch(monotonicity::stirs)) {
                Bisimulation.of(part, whole, budget)
                        .filter(summary -> summary.classes() < part.settings())
                        .ifPresent(summaries::add);
            }
        }
        return summaries.isEmpty() ? Optional.empty() : Optional.of(new Quotient(whole, summaries));
    }

    @Override
    public Task task() {
        return task;
    }

    @Override
    public Walk lift(Walk walk) {
        Walk lifted = new Walk();
        Map<Bisimulation, Integer> settings = new HashMap<>();
        for (int i = 0; i < walk.length(); i++) {
            int label = task.label(walk.arc(i));
            if (label >= 0) {
                lifted.add(0, label);
            } else if (label != NONE) {
                Visit visit = visits.get(NONE - 1 - label);
                settings.put(visit.summary(), make(visit, settings.getOrDefault(visit.summary(), 0), lifted));
            }
        }
        return lifted;
    }

    /** Adds the cheapest moves for the visit, and returns the setting that they leave. */
    private static int make(Visit visit, int setting, Walk walk) {
        Bisimulation summary = visit.summary();
        Part part = summary.part;
        int source = part.node(setting, visit.from());
        Dijkstra search = new Dijkstra(part.graph().size()).startAt(source);
        for (int node = search.next(); ; node = search.next()) {
            int target = summary.targetAt(node);
            boolean fits = target != NONE
                    && summary.portOf(target) == visit.to()
                    && part.made(node) == (part.made(source) | visit.made());
            if (fits && (visit.target() == NONE || visit.target() == target)) {
                walk.addAll(part.walkTo(search, node));
                return visit.to() == NONE ? setting : part.setting(node);
            }
            if (node == source || !summary.endsVisit(node)) {
                part.graph().expand(search, node);
            }
        }
    }

    private void addVisits(Bisimulation summary) {
        Part part = summary.part;
        boolean monotone = isMonotone(summary);
        int counter = builder.counter(0);
        List<Rule> outputs = new ArrayList<>();
        for (int output = 0; output < part.outputs(); output++) {
            builder.redefine(part.thing(output), part.gifts(output));
            // Saying that it comes only once makes it volatile, as the class is: a checker need not find that out.
            List<Requirement> once = monotone ? List.of() : List.of(Requirement.exactly(part.thing(output), 0));
            outputs.add(new Rule(once, part.thing(output), List.of()));
        }
        for (int from = 0; from < summary.classes(); from++) {
            int made = summary.made(from);
            List<Requirement> requirements = monotone
                    ? bits(made)
                            .mapToObj(output -> Requirement.atLeast(part.thing(output), 1))
                            .toList()
                    : List.of(Requirement.exactly(counter, from));
            Rule staying = new Rule(requirements, NONE, List.of());
            for (int port = 0; port < part.ports(); port++) {
                for (int target : summary.targets(from, port).stream().toArray()) {
                    if (target == summary.target(from, port) || (monotone && isImplied(summary, from, port, target))) {
                        continue;
                    }
                    boolean stays = monotone || summary.portOf(target) == NONE || summary.classOf(target) == from;
                    Rule rule = stays
                            ? staying
                            : new Rule(requirements, NONE, List.of(Effect.set(counter, summary.classOf(target))));
                    Visit visit = new Visit(
                            summary, port, summary.portOf(target), summary.madeAt(target), monotone ? NONE : target);
                    addVisit(
                            visit,
                            rule,
                            bits(visit.made() & ~made).mapToObj(outputs::get).toList());
                }
            }
        }
    }

    /** An arc for each output, of which the first has the rule too. A trap is a place of its own, where a win may end. */
    private void addVisit(Visit visit, Rule rule, List<Rule> outputs) {
        Part part = visit.summary().part;
        int end = visit.to() == NONE ? builder.place() : part.place(visit.to());
        int here = outputs.size() <= 1 ? end : builder.passingPlace();
        List<Requirement> requirements = new ArrayList<>(rule.requirements());
        outputs.stream().limit(1).forEach(output -> requirements.addAll(output.requirements()));
        Rule first =
                outputs.isEmpty() ? rule : new Rule(requirements, outputs.get(0).thing(), rule.effects());
        builder.arc(part.place(visit.from()), here, 1, first, NONE - 1 - visits.size());
        visits.add(visit);
        for (int i = 1; i < outputs.size(); i++) {
            int next = i == outputs.size() - 1 ? end : builder.passingPlace();
            builder.arc(here, next, 1, outputs.get(i), NONE);
            here = next;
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

    private static boolean isImplied(Bisimulation summary, int from, int port, int late) {
        return IntStream.range(0, summary.classes())
                .filter(less -> less != from && (summary.made(less) & ~summary.made(from)) == 0)
                .flatMap(less -> summary.targets(less, port).stream())
                .anyMatch(early -> repeats(summary, early, from, late));
    }

    /** Whether the later visit, from a class with more outputs, is the earlier one over again. */
    private static boolean repeats(Bisimulation summary, int early, int from, int late) {
        return summary.portOf(early) == summary.portOf(late)
                && (summary.madeAt(early) | summary.made(from)) == summary.madeAt(late);
    }

    private static IntStream bits(int set) {
        return BitSet.valueOf(new long[] {set}).stream();
    }
}
