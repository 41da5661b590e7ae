package dev.gridsolve.search;

import dev.gridsolve.collect.MinHeap;
import dev.gridsolve.collect.StateTable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Holds a space's estimate against the true cost to a goal, in every state. For tests on small spaces. */
public final class EstimateAudit {
    /** A state whose estimate is too high, which would let A* call a worse path the best. */
    public record Overestimate(long state, long estimate, long trueCost) {}

    private record Edge(int source, long cost) {}

    private final PackedSpace space;
    private final StateTable states = new StateTable();
    private final Map<Integer, List<Edge>> incoming = new HashMap<>();

    private EstimateAudit(PackedSpace space) {
        this.space = space;
    }

    /**
     * The overestimate nearest to a goal. If the budget ends the exploration, only the states seen are judged, against
     * the cheapest way seen: what is reported is still a real fault.
     */
    public static Optional<Overestimate> find(PackedSpace space, Budget budget) {
        EstimateAudit audit = new EstimateAudit(space);
        return audit.walkBack(audit.explore(budget));
    }

    /** Returns the goals, at cost 0. */
    private MinHeap explore(Budget budget) {
        MinHeap goals = new MinHeap();
        states.intern(space.start());
        for (int node = 0; node < states.size() && budget.spend(); node++) {
            int source = node;
            if (space.isGoal(states.state(node))) {
                goals.push(0, node);
            } else {
                space.expand(
                        states.state(node),
                        (next, cost, move) -> incoming.computeIfAbsent(states.intern(next), target -> new ArrayList<>())
                                .add(new Edge(source, cost)));
            }
        }
        return goals;
    }

    private Optional<Overestimate> walkBack(MinHeap open) {
        BitSet judged = new BitSet();
        while (!open.isEmpty()) {
            long trueCost = open.minKey();
            int node = (int) open.pop();
            if (!judged.get(node)) {
                judged.set(node);
                long estimate = space.estimate(states.state(node));
                if (estimate > trueCost) {
                    return Optional.of(new Overestimate(states.state(node), estimate, trueCost));
                }
                for (Edge edge : incoming.getOrDefault(node, List.of())) {
                    open.push(SearchRun.extend(trueCost, edge.cost()), edge.source());
                }
            }
        }
        return Optional.empty();
    }
}
