package dev.gridsolve.task.reduce;

import dev.gridsolve.task.Task;
import dev.gridsolve.task.Walk;
import java.util.function.UnaryOperator;

/** A smaller task that stands for a larger one. */
public interface Reduction {
    /** A task that stands for itself. */
    static Reduction none(Task task) {
        return of(task, walk -> walk);
    }

    private static Reduction of(Task task, UnaryOperator<Walk> lift) {
        return new Reduction() {
            @Override
            public Task task() {
                return task;
            }

            @Override
            public Walk lift(Walk walk) {
                return lift.apply(walk);
            }
        };
    }

    Task task();

    /** The walk in the larger task that does what this one does in the smaller. */
    Walk lift(Walk walk);

    /** Whether the arc costs nothing and only adds choices, so that whoever can take it need try no other. */
    default boolean dominates(int arc) {
        return false;
    }

    /** This reduction, and then one of its task. */
    default Reduction then(Reduction next) {
        return of(next.task(), walk -> lift(next.lift(walk)));
    }
}
