package dev.gridsolve.tomb.solve;

import dev.gridsolve.tomb.check.Obstacles;
import dev.gridsolve.tomb.model.Code;
import dev.gridsolve.tomb.model.Maze;
import java.util.StringJoiner;

/** Says why a maze that is proven to have no win has none. */
final class Causes {
    private Causes() {}

    static String of(Maze maze) {
        return Obstacles.cause(maze).orElseGet(() -> suspects(maze));
    }

    /** Each part of the goal is in reach, so the cause is one of the rules that make a choice final. */
    private static String suspects(Maze maze) {
        StringJoiner suspects = new StringJoiner(" or ", "every route ", "").setEmptyValue("no route wins");
        if (maze.has(Code.LOCK) && !maze.ignoresDoors()) {
            suspects.add("runs out of small keys");
        }
        if (!maze.isFlatAndTwoWay()) {
            suspects.add("leaves part of the goal behind a one-way passage");
        }
        if (!maze.guards().isEmpty()) {
            suspects.add("runs into a guard");
        }
        return suspects.toString();
    }
}
