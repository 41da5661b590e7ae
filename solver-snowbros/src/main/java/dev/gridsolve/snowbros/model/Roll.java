package dev.gridsolve.snowbros.model;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.snowbros.stage.Kind;
import dev.gridsolve.snowbros.stage.Stage;
import java.util.function.IntPredicate;

/** The way of a kicked thing, as the solvers work it out. */
public final class Roll {
    private Roll() {}

    /**
     * The enemies and snowballs in the way, itself first, as the stage numbers them. Some may come twice.
     *
     * @param shut by their numbers in reading order, the cells that are walls besides those that are drawn so
     */
    public static int[] pieces(Stage stage, Cell kicked, Direction towards, IntPredicate shut) {
        IntList met = new IntList();
        int row = kicked.row();
        int column = kicked.column();
        int side = towards.columnStep();
        boolean mayTurn = true;
        // Where edges wrap it may go round for ever, which shows when it comes back to a checkpoint (Brent 1980).
        int checkpoint = -1;
        for (int steps = 1; row < stage.height; steps++) {
            int state = 4 * (row * stage.width + column) + side + (mayTurn ? 2 : 1);
            if (state == checkpoint) {
                break;
            }
            checkpoint = Integer.bitCount(steps) == 1 ? state : checkpoint;
            Kind here = stage.kind(row, column);
            if (here == Kind.ENEMY || here == Kind.SNOWBALL) {
                met.add(stage.pieceAt(new Cell(row, column)));
            }
            int below = stage.wrapRow(row + 1);
            int ahead = stage.wrapColumn(column + side);
            if (!stage.physics.chains()) {
                break;
            } else if (stage.kind(below, column) != Kind.PLATFORM && !isWall(stage, below, column, shut)) {
                row = below;
                mayTurn = true;
            } else if (!isWall(stage, row, ahead, shut)) {
                column = ahead;
            } else if (mayTurn && row < stage.groundRow) {
                side = -side;
                mayTurn = false;
            } else {
                break;
            }
        }
        return met.toArray();
    }

    private static boolean isWall(Stage stage, int row, int column, IntPredicate shut) {
        return stage.kind(row, column) == Kind.WALL || shut.test(row * stage.width + column);
    }
}
