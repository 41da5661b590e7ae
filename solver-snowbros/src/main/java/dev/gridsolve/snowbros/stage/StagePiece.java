package dev.gridsolve.snowbros.stage;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.Tile;
import dev.gridsolve.text.Words;
import java.util.List;

/**
 * An enemy, a resting snowball or a coin.
 *
 * @param wanted whether it must go for the level to be won
 * @param threat what each tick costs extra while it is there; 0 unless it is wanted
 */
public record StagePiece(Kind kind, Tile tile, Cell at, boolean wanted, int threat) {
    /** "enemy", "snowball" or "coin". */
    public String noun() {
        return switch (kind) {
            case ENEMY -> "enemy";
            case SNOWBALL -> "snowball";
            default -> "coin";
        };
    }

    /** As it stands in a sentence: "the enemy at 3,4". */
    public String phrase() {
        return "the " + noun() + " at " + at;
    }

    /** "the enemy at 1,2 and the coin at 3,4", cut short if there are many. */
    public static String some(List<StagePiece> pieces) {
        return Words.some(pieces.stream().map(StagePiece::phrase).toList());
    }
}
