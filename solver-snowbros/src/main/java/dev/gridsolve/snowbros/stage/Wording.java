package dev.gridsolve.snowbros.stage;

import java.util.ArrayList;
import java.util.List;

/** Turns pieces into words. */
public final class Wording {
    /** A longer list ends in "and N more". */
    private static final int MAX_LISTED = 6;

    private Wording() {}

    /** What winning means: "clear 3 enemies and take 1 coin, then reach the exit". */
    public static String goal(Stage stage) {
        int enemies = 0;
        for (int target : stage.targets()) {
            enemies += stage.piece(target).kind() == Kind.ENEMY ? 1 : 0;
        }
        int coins = stage.targets().size() - enemies;
        List<String> tasks = new ArrayList<>();
        if (enemies > 0) {
            tasks.add("clear " + enemies + (enemies == 1 ? " enemy" : " enemies"));
        }
        if (coins > 0) {
            tasks.add("take " + coins + (coins == 1 ? " coin" : " coins"));
        }
        if (stage.exits().isEmpty()) {
            return tasks.isEmpty() ? "nothing: there is no target and no exit" : series(tasks);
        }
        String leave = (stage.starts().size() == 1 ? "reach " : "bring every player to ")
                + (stage.exits().size() == 1 ? "the exit" : "an exit");
        return tasks.isEmpty() ? leave : series(tasks) + ", then " + leave;
    }

    /** "the enemy at 1,2 and the coin at 3,4", cut short if there are many. */
    public static String some(List<Piece> pieces) {
        List<String> phrases = new ArrayList<>();
        for (Piece piece : pieces.subList(0, Math.min(pieces.size(), MAX_LISTED))) {
            phrases.add(piece.phrase());
        }
        if (pieces.size() > MAX_LISTED) {
            phrases.add((pieces.size() - MAX_LISTED) + " more");
        }
        return series(phrases);
    }

    /** "a", "a and b", "a, b and c". */
    public static String series(List<String> items) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
    }
}
