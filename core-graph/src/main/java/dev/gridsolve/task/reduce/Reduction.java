package dev.gridsolve.task.reduce;

import dev.gridsolve.task.Task;
import dev.gridsolve.task.Walk;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;

/**
 * A smaller task that stands for a larger one.
 *
 * @param lifting gives the walk in the larger task that does what one does in the smaller
 * @param dominant the arcs that cost nothing and only add choices, so that whoever can take one need try no other
 */
public record Reduction(Task task, UnaryOperator<Walk> lifting, IntPredicate dominant) {
    Reduction(Task task, UnaryOperator<Walk> lifting) {
        this(task, lifting, arc -> false);
    }

    /** A task that stands for itself. */
    public static Reduction none(Task task) {
        return new Reduction(task, walk -> walk);
    }

    public Walk lift(Walk walk) {
        return lifting.apply(walk);
    }

    /** This reduction, and then one of its task. */
    public Reduction then(Reduction next) {
        return new Reduction(next.task, walk -> lift(next.lift(walk)));
    }
}
