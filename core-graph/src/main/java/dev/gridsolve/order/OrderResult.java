package dev.gridsolve.order;

import dev.gridsolve.search.Stop;
import java.util.List;

/** What is known about an {@link OrderProblem}. An order lists the nodes visited after the start. */
public sealed interface OrderResult {
    /** No order costs less than this. */
    long lowerBound();

    /** A result that has an order. */
    sealed interface Found extends OrderResult {
        List<Integer> order();

        long cost();
    }

    /** An order that is proven to be the cheapest. */
    record Optimal(List<Integer> order, long cost) implements Found {
        public Optimal {
            order = List.copyOf(order);
        }

        @Override
        public long lowerBound() {
            return cost;
        }
    }

    /** The best order found before the work stopped. */
    record Feasible(List<Integer> order, long cost, long lowerBound, Stop stop) implements Found {
        public Feasible {
            order = List.copyOf(order);
        }
    }

    /**
     * A proof that there is no order.
     *
     * @param nodes the cause: one target that no route from the start to an end can visit, or two that no route can
     *     both visit, or none if the cause is not so simple. A group is named by its first node.
     */
    record Impossible(List<Integer> nodes) implements OrderResult {
        public Impossible {
            nodes = List.copyOf(nodes);
        }

        @Override
        public long lowerBound() {
            return Long.MAX_VALUE;
        }
    }

    /** The work stopped with neither an order nor a proof that there is none. */
    record Unknown(long lowerBound, Stop stop) implements OrderResult {}
}
