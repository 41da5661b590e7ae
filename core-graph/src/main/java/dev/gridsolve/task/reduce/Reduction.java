package dev.gridsolve.task.reduce;

import dev.gridsolve.task.Task;
import dev.gridsolve.task.Walk;

/** A smaller task that stands for a larger one. */
public interface Reduction {
    Task task();

    /** The walk in the larger task that does what this one does in the smaller. */
    Walk lift(Walk walk);
}
