package dev.gridsolve.order.local;

import dev.gridsolve.order.model.Instance;

/** The descent for unweighted tours: or-opt swaps, 2-opt reversals, and changing a group's node. */
final class LengthDescent extends Descent {
    LengthDescent(Instance problem, TourArray tour) {
        super(problem, tour);
    }

    @Override
    long measure() {
        return tour.forward[tour.length];
    }

    @Override
    int workPerStep() {
        return 150;
    }

    @Override
    boolean improveAt(int position) {
        return trySwap(position) || tryReversal(position) || tryOtherNode(position);
    }

    /** Replaces the arcs after three positions, each new arc leading to just after the next of them. */
    private boolean trySwap(int first) {
        int[] nodes = tour.nodes;
        for (int firstGroup : nearestTo(first)) {
            int second = tour.before(tour.positionOf(firstGroup));
            long firstGain = tour.costAfter(first) - tour.cost(nodes[first], nodes[second + 1]);
            if (firstGain <= 0) {
                continue;
            }
            for (int secondGroup : nearestTo(second)) {
                int third = tour.before(tour.positionOf(secondGroup));
                long secondGain = firstGain + tour.costAfter(second) - tour.cost(nodes[second], nodes[third + 1]);
                if (secondGain > 0
                        && ahead(first, third) > ahead(first, second)
                        && secondGain + tour.costAfter(third) > tour.cost(nodes[third], nodes[first + 1])) {
                    swap(first, second, third);
                    return true;
                }
            }
        }
        return false;
    }

    private int ahead(int from, int to) {
        return to >= from ? to - from : to - from + tour.length;
    }

    private boolean tryReversal(int position) {
        for (int group : nearestTo(position)) {
            if (tryReversals(position, tour.positionOf(group))) {
                return true;
            }
        }
        return false;
    }

    @Override
    boolean gainsByReversing(int cut, int end) {
        long ends = tour.cost(tour.nodes[cut], tour.nodes[end]) + tour.cost(tour.nodes[cut + 1], tour.nodes[end + 1]);
        return ends + tour.backward[end] - tour.backward[cut + 1] < tour.forward[end + 1] - tour.forward[cut];
    }

    private boolean tryOtherNode(int position) {
        int[] nodes = tour.nodes;
        int[] members = choicesAt(position);
        if (members.length == 1) {
            return false;
        }
        long present = tour.costAfter(position - 1) + tour.costAfter(position);
        long saved = present - tour.cost(nodes[position - 1], nodes[position + 1]);
        for (int node : members) {
            if (tour.cost(nodes[position - 1], node) + tour.cost(node, nodes[position + 1]) < present) {
                move(position, node, position - 1);
                return true;
            }
            for (int group : nearestTo(position)) {
                int cut = tour.before(tour.positionOf(group));
                long added = tour.cost(nodes[cut], node) + tour.cost(node, nodes[cut + 1]) - tour.costAfter(cut);
                if (added < saved && cut != position && cut != position - 1) {
                    move(position, node, cut);
                    return true;
                }
            }
        }
        return false;
    }
}
