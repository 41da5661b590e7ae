package dev.gridsolve.task.reduce;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.graph.Digraph;
import dev.gridsolve.task.Rule;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.TaskBuilder;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * Builds a task in which visits stand for the arcs of some parts.
 *
 * @param <V> what a visit is to the caller
 */
final class Splice<V> {
    private final Task rest;
    private final TaskBuilder builder = new TaskBuilder();

    /** Their labels follow the numbers of the other arcs. An arc in the middle of a visit has none. */
    private final List<V> visits = new ArrayList<>();

    /** Begins with a task, less some arcs. The others are labelled with their numbers there. */
    Splice(Task rest, BitSet replaced) {
        this.rest = rest;
        builder.copyCounters(rest);
        builder.copyPlaces(rest);
        for (int arc = replaced.nextClearBit(0); arc < rest.arcs(); arc = replaced.nextClearBit(arc + 1)) {
            builder.arc(rest.tail(arc), rest.head(arc), rest.cost(arc), rest.rule(arc), arc);
        }
    }

    /** Leaves of the part's outputs only what the rest notices, and returns a counter for its visits to use. */
    int add(Part part) {
        part.gifts.forEach(builder::redefine);
        return builder.counter(0);
    }

    /**
     * Adds an arc for each output, of which the first has the rule too.
     *
     * @param to a port, or {@link Digraph#NONE} for a place of its own inside the part, where a win may end
     * @param outputs the rule of each one that the visit makes
     */
    void addVisit(V visit, Part part, int from, int to, long cost, Rule rule, List<Rule> outputs) {
        int end = to == NONE ? builder.place() : part.place(to);
        int here = outputs.size() <= 1 ? end : builder.passingPlace();
        builder.arc(
                part.place(from),
                here,
                cost,
                outputs.isEmpty() ? rule : outputs.get(0).and(rule),
                rest.arcs() + visits.size());
        visits.add(visit);
        for (int i = 1; i < outputs.size(); i++) {
            int next = i == outputs.size() - 1 ? end : builder.passingPlace();
            builder.arc(here, next, 0, outputs.get(i), NONE);
            here = next;
        }
    }

    Task build() {
        return builder.build();
    }

    /** The visit that an arc with this label begins, if any. */
    Optional<V> visit(int label) {
        return label < rest.arcs() ? Optional.empty() : Optional.of(visits.get(label - rest.arcs()));
    }
}
