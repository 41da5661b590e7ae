package dev.gridsolve.order.cut;

import java.util.ArrayList;
import java.util.List;

/**
 * The walks that obey some decisions. The most hopeful branch sorts first.
 *
 * @param bound proven for every tour of the branch
 */
record Branch(List<Decision> decisions, long bound, double estimate) implements Comparable<Branch> {
    /** A range for a quantity. */
    record Decision(Quantity quantity, long least, long most) {}

    Branch child(Decision decision, long childBound, double childEstimate) {
        List<Decision> all = new ArrayList<>(decisions);
        all.add(decision);
        return new Branch(List.copyOf(all), childBound, childEstimate);
    }

    @Override
    public int compareTo(Branch other) {
        return bound != other.bound ? Long.compare(bound, other.bound) : Double.compare(estimate, other.estimate);
    }
}
