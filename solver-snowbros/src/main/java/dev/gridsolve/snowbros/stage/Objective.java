package dev.gridsolve.snowbros.stage;

import dev.gridsolve.text.Words;
import java.util.ArrayList;
import java.util.List;

/** Says what winning means, and what movement was assumed. */
public final class Objective {

    private Objective() {}

    /** "clear 3 enemies and take 1 coin, then reach the exit (jump 2, drift 1)". */
    public static String of(Stage stage) {
        return tasks(stage) + " (" + stage.physics.movement() + ")";
    }

    private static String tasks(Stage stage) {
        long enemies = stage.targets.stream()
                .filter(target -> stage.pieceKind(target) == Kind.ENEMY)
                .count();
        long coins = stage.targets.size() - enemies;
        List<String> tasks = new ArrayList<>();
        if (enemies > 0) {
            tasks.add("clear " + enemies + (enemies == 1 ? " enemy" : " enemies"));
        }
        if (coins > 0) {
            tasks.add("take " + Words.count(coins, "coin"));
        }
        stage.mechanics.wins().forEach(win -> tasks.add("have " + win));
        if (stage.exits.isEmpty()) {
            return tasks.isEmpty() ? "nothing: there is no target and no exit" : Words.list(tasks);
        }
        String leave = (stage.starts.size() == 1 ? "reach " : "bring every player to ")
                + (stage.exits.size() == 1 ? "the exit" : "an exit");
        return tasks.isEmpty() ? leave : Words.list(tasks) + ", then " + leave;
    }
}
