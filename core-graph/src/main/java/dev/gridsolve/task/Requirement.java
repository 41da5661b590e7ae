package dev.gridsolve.task;

import java.util.ArrayList;
import java.util.List;

/** Something that must be true of the counters. */
public sealed interface Requirement {

    /** The counter lies between these values, both included. */
    record Range(int counter, int min, int max) implements Requirement {
        /** Whether a higher value can make it fail. */
        public boolean isCapped() {
            return max != Integer.MAX_VALUE;
        }
    }

    /** At least so many of the parts hold. One makes it an "or", and all an "and". */
    record Quorum(int needed, List<Requirement> parts) implements Requirement {}

    static Requirement never() {
        return new Quorum(1, List.of());
    }

    static Requirement atLeast(int counter, int min) {
        return new Range(counter, min, Integer.MAX_VALUE);
    }

    static Requirement exactly(int counter, int value) {
        return new Range(counter, value, value);
    }

    static Requirement anyOf(List<Requirement> parts) {
        return parts.size() == 1 ? parts.get(0) : new Quorum(1, parts);
    }

    /** Every range that it is made of. */
    default List<Range> ranges() {
        if (this instanceof Range range) {
            return List.of(range);
        }
        List<Range> ranges = new ArrayList<>();
        ((Quorum) this).parts().forEach(part -> ranges.addAll(part.ranges()));
        return ranges;
    }
}
