package dev.gridsolve.task.solve;

import dev.gridsolve.graph.Digraph;

/**
 * One aspect of a task, such as a lever or a colour of key, as an automaton that reads {@link Steps}. Its first value is
 * 0. A walk wins exactly if every factor lets it through and accepts its end.
 */
interface Factor {
    /** The value after the step, or {@link Digraph#NONE} if the step is refused. */
    int next(int value, int step);

    boolean accepts(int value);

    /** How many values it has had so far. */
    int values();
}
