package dev.gridsolve.tomb.guard;

import dev.gridsolve.task.Task;
import dev.gridsolve.tomb.compile.MazeTask;

/**
 * Where a search among guards begins.
 *
 * @param task a maze's, {@linkplain Task#from begun} in any state
 * @param tick of the guards then, below their period
 */
public record Outset(Task task, long tick) {
    static Outset of(MazeTask tomb) {
        return new Outset(tomb.task(), 0);
    }
}
