package dev.gridsolve.snowbros.model;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.snowbros.stage.Kind;
import dev.gridsolve.snowbros.stage.Stage;
import java.util.function.Predicate;

/** The way of a kicked thing, as the solvers work it out. */
public final class Roll {
    private Roll() {}

    /**
     * The enemies and snowballs in the way, itself first, as the stage numbers them. Some may come twice.
     *
     * @param shut the cells that are walls besides those that are drawn so
     */
    public static IntList pieces(Stage stage, Cell kicked, Direction side, Predicate<Cell> shut) {
        IntList met = new IntList();
        Cell at = kicked;
        Direction heading = side;
        boolean mayTurn = true;
        // Where edges wrap it may go round for ever, which shows when it comes back to a checkpoint (Brent 1980).
        long checkpoint = -1;
        for (long steps = 1; at.row() < stage.height(); steps++) {
            long state = 4L * (at.row() * stage.width() + at.column()) + (heading == side ? 2 : 0) + (mayTurn ? 1 : 0);
            if (state == checkpoint) {
                break;
            }
            checkpoint = Long.bitCount(steps) == 1 ? state : checkpoint;
            if (stage.kind(at) == Kind.ENEMY || stage.kind(at) == Kind.SNOWBALL) {
                met.add(stage.pieceAt(at));
            }
            Cell below = stage.step(at, Direction.DOWN);
            Cell ahead = stage.step(at, heading);
            if (!stage.physics().chains()) {
                break;
            } else if (stage.kind(below) != Kind.WALL && stage.kind(below) != Kind.PLATFORM && !shut.test(below)) {
                at = below;
                mayTurn = true;
            } else if (stage.kind(ahead) != Kind.WALL && !shut.test(ahead)) {
                at = ahead;
            } else if (mayTurn && at.row() < stage.groundRow()) {
                heading = heading.opposite();
                mayTurn = false;
            } else {
                break;
            }
        }
        return met;
    }
}
