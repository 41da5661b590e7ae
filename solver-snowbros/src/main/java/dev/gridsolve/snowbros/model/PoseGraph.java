package dev.gridsolve.snowbros.model;

import dev.gridsolve.graph.Digraph;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.search.BitLayout;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Stop;
import dev.gridsolve.snowbros.stage.Kind;
import dev.gridsolve.snowbros.stage.Physics;
import dev.gridsolve.snowbros.stage.Stage;
import java.util.Arrays;
import java.util.List;

/**
 * Movement, packed. A <em>pose</em> is an int that holds a cell, the rises left and the drift left. With footing the
 * last two are 0. Snowballs are {@linkplain #place placed} and removed as the caller moves between worlds.
 */
public final class PoseGraph {
    /** No pose: the move is illegal. */
    public static final int NONE = Digraph.NONE;

    /** The moves, in the order that {@link #next} numbers them. */
    public static final String MOVES = "UDLR";

    /** Marks a cell where a player can stand. */
    public static final int FOOTING = 1;
    /** Marks a cell where something can be kicked or taken. */
    public static final int SITE = 2;
    /** Marks an exit. */
    public static final int EXIT = 4;
    /** Stands for every cell, where marks are asked for. */
    public static final int ANYWHERE = 256;

    private static final int ENDS_JUMP = 8;
    private static final int LADDER = 16;
    private static final int NO_WAY_DOWN = 32;
    private static final int BLOCKED = 64;
    private static final int SHUNNED = 128;

    /** How a snowball's cell is treated. */
    public enum Presence {
        GONE,
        RESTING,
        /** Resting or gone, whichever helps: whatever can be done in either case can be done, no slower. */
        HELPFUL,
        /** Unknown, so kept away from: whatever can be done can be done in both cases. */
        AVOIDED
    }

    private final Stage stage;
    /** A row and the wall that it shares with the next. */
    private final int stride;

    private final byte[] marks;
    private final int cellShift;
    private final int jumpMask;
    private final int driftMask;
    private final int fullDrift;
    private final int takeOff;
    private final int takeOffMark;
    // What a step uses up: nothing, if the allowance is more than any route could use.
    private final int riseSpent;
    private final int driftSpent;

    public PoseGraph(Stage stage, Physics physics, Budget budget) {
        this.stage = stage;
        stride = stage.width() + 1;
        boolean endlessJump = physics.jump() > stage.height();
        boolean endlessDrift = physics.drift() >= stage.width() * (Math.min(stage.pieceCount(), stage.width()) + 1L);
        int risesAfterFirst = endlessJump ? 1 : Math.max(physics.jump() - 1, 0);
        fullDrift = endlessDrift ? 1 : physics.drift();
        int driftBits = BitLayout.width(fullDrift + 1L);
        cellShift = driftBits + BitLayout.width(risesAfterFirst + 1L);
        int cells = (stage.height() + 2) * stride + 1;
        if ((long) cells << cellShift > 1L << 30) {
            throw new Budget.Spent(Stop.MEMORY);
        }
        jumpMask = (1 << cellShift) - 1;
        driftMask = (1 << driftBits) - 1;
        takeOff = (risesAfterFirst << driftBits) | fullDrift;
        takeOffMark = physics.jump() > 0 ? FOOTING : LADDER;
        riseSpent = endlessJump ? 0 : 1 << driftBits;
        driftSpent = endlessDrift ? 0 : 1;
        marks = new byte[cells];
        markCells(physics, budget);
    }

    /** The same walls for a player who can stand anywhere, to tell what is sealed off from what is too high. */
    public static PoseGraph weightless(Stage stage, Budget budget) {
        PoseGraph graph = new PoseGraph(stage, new Physics(1, 0, true, false), budget);
        for (int cell = 0; cell < graph.marks.length; cell++) {
            graph.mark(cell, FOOTING, true);
        }
        return graph;
    }

    /** Every pose is less than this. */
    public int poseLimit() {
        return marks.length << cellShift;
    }

    /** The pose in a cell with nothing left of a jump. The cell's other poses follow it. */
    public int pose(Cell cell) {
        return cellNumber(cell.row(), cell.column()) << cellShift;
    }

    public int[] poses(List<Cell> cells) {
        int[] poses = new int[cells.size()];
        for (int i = 0; i < poses.length; i++) {
            poses[i] = pose(cells.get(i));
        }
        return poses;
    }

    public int posesPerCell() {
        return jumpMask + 1;
    }

    /** The pose in the same cell with nothing left of a jump. */
    public int spent(int pose) {
        return pose & ~jumpMask;
    }

    public Cell cell(int pose) {
        int cell = (pose >>> cellShift) - 1;
        return new Cell(cell / stride - 1, cell % stride);
    }

    /** Whether the first pose is in the second's cell with as many rises and as much drift, so can do all it can. */
    public boolean covers(int strong, int weak) {
        return spent(strong) == spent(weak) && strong >= weak && (strong & driftMask) >= (weak & driftMask);
    }

    /** Whether the pose's cell has any of these marks. */
    public boolean has(int pose, int wanted) {
        return (((marks[pose >>> cellShift] & 0xff) | ANYWHERE) & wanted) != 0;
    }

    public int next(int pose, int move) {
        return switch (move) {
            case 0 -> up(pose);
            case 1 -> down(pose);
            case 2 -> sideways(pose, -1);
            default -> sideways(pose, 1);
        };
    }

    /** The symbol of the move between two poses that follow each other. */
    char moveBetween(int from, int to) {
        int step = (to >>> cellShift) - (from >>> cellShift);
        return MOVES.charAt((Math.abs(step) == 1 ? 2 : 0) + (step < 0 ? 0 : 1));
    }

    int up(int pose) {
        int cell = pose >>> cellShift;
        int jump = pose & jumpMask;
        if ((marks[cell] & takeOffMark) != 0) {
            return arrive(cell - stride, takeOff);
        }
        return jump > driftMask ? arrive(cell - stride, ((jump - riseSpent) & ~driftMask) | fullDrift) : NONE;
    }

    int down(int pose) {
        int cell = pose >>> cellShift;
        return (marks[cell] & NO_WAY_DOWN) != 0 ? NONE : arrive(cell + stride, fullDrift);
    }

    int sideways(int pose, int side) {
        int cell = pose >>> cellShift;
        if ((pose & driftMask) != 0) {
            return arrive(cell + side, (pose & jumpMask) - driftSpent);
        }
        return (marks[cell] & FOOTING) != 0 ? arrive(cell + side, 0) : NONE;
    }

    void markSite(int pose) {
        mark(pose >>> cellShift, SITE, true);
    }

    /** Sets what is in the cell where a snowball is drawn. */
    public void place(Cell snowball, Presence presence) {
        int cell = cellNumber(snowball.row(), snowball.column());
        mark(cell, BLOCKED, presence == Presence.RESTING || presence == Presence.AVOIDED);
        if (!canBeHeld(stage.kind(snowball.row() - 1, snowball.column()))) {
            mark(cell - stride, FOOTING, presence == Presence.RESTING || presence == Presence.HELPFUL);
            mark(cell - stride, ENDS_JUMP, presence == Presence.RESTING);
            mark(cell - stride, SHUNNED, presence == Presence.AVOIDED);
        }
    }

    private int arrive(int cell, int jump) {
        int there = marks[cell];
        if ((there & (BLOCKED | SHUNNED)) != 0) {
            return NONE;
        }
        return (cell << cellShift) | ((there & ENDS_JUMP) != 0 ? 0 : jump);
    }

    private int cellNumber(int row, int column) {
        return (row + 1) * stride + column + 1;
    }

    private void mark(int cell, int mark, boolean on) {
        marks[cell] = (byte) (on ? marks[cell] | mark : marks[cell] & ~mark);
    }

    private void markCells(Physics physics, Budget budget) {
        Arrays.fill(marks, (byte) BLOCKED);
        for (int row = 0; row < stage.height(); row++) {
            budget.check();
            markRow(row, physics);
        }
        for (Cell exit : stage.exits()) {
            mark(cellNumber(exit.row(), exit.column()), EXIT, true);
        }
    }

    private void markRow(int row, Physics physics) {
        for (int column = 0; column < stage.width(); column++) {
            Kind here = stage.kind(row, column);
            Kind below = stage.kind(row + 1, column);
            boolean footing = canBeHeld(here) || below == Kind.WALL || below == Kind.PLATFORM || below == Kind.LADDER;
            marks[cellNumber(row, column)] = (byte) ((here == Kind.WALL || here == Kind.SPIKES ? BLOCKED : 0)
                    | (footing ? FOOTING | ENDS_JUMP : 0)
                    | (here == Kind.LADDER ? LADDER : 0)
                    | (below == Kind.PLATFORM && !physics.dropThrough() ? NO_WAY_DOWN : 0));
        }
    }

    private static boolean canBeHeld(Kind kind) {
        return kind == Kind.LADDER || kind == Kind.ROPE;
    }
}
