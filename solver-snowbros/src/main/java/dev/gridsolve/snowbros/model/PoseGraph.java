package dev.gridsolve.snowbros.model;

import dev.gridsolve.graph.Digraph;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.grid.Wrap;
import dev.gridsolve.search.BitLayout;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Stop;
import dev.gridsolve.snowbros.stage.Kind;
import dev.gridsolve.snowbros.stage.Mechanism;
import dev.gridsolve.snowbros.stage.Physics;
import dev.gridsolve.snowbros.stage.Stage;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Movement, packed. A <em>pose</em> is an int that holds a cell and what is left of the air jumps, the rises and the
 * drift. With footing the last two are 0. Snowballs are {@linkplain #place placed} and removed as the caller moves
 * between worlds.
 */
public final class PoseGraph {
    /** No pose: the move is illegal. */
    public static final int NONE = Digraph.NONE;

    /** The moves, in the order that {@link #next} numbers them. */
    public static final String MOVES = "UDLRJ";

    /** Marks a cell where a player can stand. */
    public static final int FOOTING = 1;
    /** Marks a cell where something can be kicked or taken. */
    public static final int SITE = 2;
    /** Marks an exit. */
    public static final int EXIT = 4;
    /** Stands for every cell, where marks are asked for. */
    public static final int ANYWHERE = 256;

    private static final int MAX_POSE_BITS = 30;

    /** Switches can call for any number of steps to and fro, so only a vast allowance is as good as an endless one. */
    private static final int VAST = 1 << 20;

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
    private final Physics physics;

    /** A row and the wall that it shares with the next. */
    private final int stride;

    private final byte[] marks;

    /** Whether there is neither wrapping nor an air jump, which take a tenth of a flood's time to look for. */
    private final boolean plain;

    /** By cell: the rises of its spring, or 0. Empty on a level with none. */
    private final int[] springs;

    /** The cells of the snowballs that are in the way, where players are tall. */
    private final BitSet solid = new BitSet();

    private final int cellShift;
    private final int jumpMask;
    private final int driftBits;
    private final int driftMask;
    private final int riseMask;
    private final int airMask;
    private final int jumpRises;
    private final int fullDrift;

    /** All of the air jumps, and nothing of a jump. */
    private final int rested;

    /** Stands for more rises than any route could use, and is never counted down. */
    private final int endlessRises;

    /** What a sideways step uses up: nothing, if the allowance is more than any route could use. */
    private final int driftSpent;

    public PoseGraph(Stage stage, Physics physics, Budget budget) {
        this.stage = stage;
        this.physics = physics;
        stride = stage.width + 1;
        plain = physics.wrap() == Wrap.NONE && physics.airJumps() == 0;
        int cells = (stage.height + 2) * stride + 1;
        springs = findSprings(cells);
        jumpRises = physics.jump();
        int mostRises = jumpRises;
        int mostFinite = jumpRises < enoughRises() ? jumpRises : 0;
        for (int rises : springs) {
            mostRises = Math.max(mostRises, rises);
            mostFinite = Math.max(mostFinite, rises < enoughRises() ? rises : 0);
        }
        endlessRises = Math.max(mostFinite, 1);
        boolean anyEndless = mostRises > mostFinite;
        boolean endlessDrift = physics.drift() >= enoughDrift();
        fullDrift = endlessDrift ? 1 : physics.drift();
        driftBits = BitLayout.width(fullDrift + 1L);
        int airShift = driftBits + BitLayout.width(endlessRises + (anyEndless ? 1L : 0));
        cellShift = airShift + BitLayout.width(physics.airJumps() + 1L);
        if (cellShift > MAX_POSE_BITS || (long) cells << cellShift > 1L << MAX_POSE_BITS) {
            throw new Budget.Spent(Stop.MEMORY);
        }
        jumpMask = (1 << cellShift) - 1;
        driftMask = (1 << driftBits) - 1;
        riseMask = (1 << airShift) - 1 - driftMask;
        airMask = jumpMask - riseMask - driftMask;
        rested = physics.airJumps() << airShift;

        driftSpent = endlessDrift ? 0 : 1;
        marks = new byte[cells];
        markCells(budget);
    }

    /** The same walls for a player who can stand anywhere, to tell what is sealed off from what is too high. */
    public static PoseGraph weightless(Stage stage, int height, Budget budget) {
        PoseGraph graph = new PoseGraph(stage, new Physics(1, 0, 0, height, stage.physics.wrap(), true, false), budget);
        for (int cell = 0; cell < graph.marks.length; cell++) {
            graph.mark(cell, FOOTING, true);
        }
        return graph;
    }

    /** How many of the {@link #MOVES} there are on this level. */
    public int moves() {
        return MOVES.length() - (rested == 0 ? 1 : 0);
    }

    /** Every pose is less than this. */
    public int poseLimit() {
        return marks.length << cellShift;
    }

    /** The pose of a player who stands or starts in a cell. */
    public int pose(Cell cell) {
        return cellNumber(cell) << cellShift | rested;
    }

    public List<Integer> poses(List<Cell> cells) {
        return cells.stream().map(this::pose).toList();
    }

    public int posesPerCell() {
        return jumpMask + 1;
    }

    /** The weakest pose in the same cell. The cell's other poses follow it. */
    public int spent(int pose) {
        return pose & ~jumpMask;
    }

    public Cell cell(int pose) {
        int cell = (pose >>> cellShift) - 1;
        return new Cell(cell / stride - 1, cell % stride);
    }

    /** Whether the first pose is in the second's cell with no less left of anything, so can do all that it can. */
    public boolean covers(int strong, int weak) {
        return spent(strong) == spent(weak)
                && strong >= weak
                && (strong & riseMask) >= (weak & riseMask)
                && (strong & driftMask) >= (weak & driftMask);
    }

    /** Whether the pose's cell has any of these marks. */
    public boolean has(int pose, int wanted) {
        return (((marks[pose >>> cellShift] & 0xff) | ANYWHERE) & wanted) != 0;
    }

    public boolean hasRoom(Cell feet) {
        return (marks[cellNumber(feet)] & BLOCKED) == 0;
    }

    public int next(int pose, int move) {
        return switch (move) {
            case 0 -> up(pose);
            case 1 -> down(pose);
            case 2 -> sideways(pose, -1);
            case 3 -> sideways(pose, 1);
            default -> airJump(pose);
        };
    }

    /** The symbol of the move between two poses that follow each other. */
    char moveBetween(int from, int to) {
        int move = 0;
        while (next(from, move) != to) {
            move++;
        }
        return MOVES.charAt(move);
    }

    int up(int pose) {
        int cell = pose >>> cellShift;
        int rises = (pose & riseMask) >> driftBits;
        int jump = rises == 0 ? NONE : (rises == endlessRises ? rises : rises - 1) << driftBits | fullDrift;
        if ((marks[cell] & FOOTING) != 0) {
            jump = Math.max(jump, takeOff(cell));
        }
        return jump == NONE ? NONE : step(cell, -stride, jump | (pose & airMask));
    }

    int airJump(int pose) {
        int cell = pose >>> cellShift;
        int air = pose & airMask;
        if (air == 0 || (marks[cell] & (ENDS_JUMP | SHUNNED)) != 0 || takeOff(cell) == NONE) {
            return NONE;
        }
        return step(cell, -stride, takeOff(cell) | (air - Integer.lowestOneBit(airMask)));
    }

    int down(int pose) {
        int cell = pose >>> cellShift;
        return (marks[cell] & NO_WAY_DOWN) != 0 ? NONE : step(cell, stride, (pose & airMask) | fullDrift);
    }

    int sideways(int pose, int side) {
        int cell = pose >>> cellShift;
        if ((pose & driftMask) != 0) {
            return step(cell, side, (pose & jumpMask) - driftSpent);
        }
        return (marks[cell] & FOOTING) != 0 ? step(cell, side, rested) : NONE;
    }

    void markSite(Cell cell) {
        mark(cellNumber(cell), SITE, true);
    }

    /** Sets what is in a cell that can turn from wall to empty: a snowball's, or a gate's. */
    public void place(Cell at, Presence presence) {
        boolean inTheWay = presence == Presence.RESTING || presence == Presence.AVOIDED;
        if (physics.height() == 1) {
            mark(cellNumber(at), BLOCKED, inTheWay);
        } else {
            solid.set(cellNumber(at), inTheWay);
            Cell feet = at;
            for (int i = 0; i < physics.height() && feet.row() < stage.height; i++) {
                mark(cellNumber(feet), BLOCKED, lacksRoom(feet));
                feet = stage.step(feet, Direction.DOWN);
            }
        }
        Cell above = stage.step(at, Direction.UP);
        if (!canBeHeld(stage.kind(above))) {
            int cell = cellNumber(above);
            mark(cell, FOOTING, presence == Presence.RESTING || presence == Presence.HELPFUL);
            mark(cell, ENDS_JUMP, presence == Presence.RESTING);
            mark(cell, SHUNNED, presence == Presence.AVOIDED);
        }
    }

    /** What is left after the first rise of a jump from a cell, or {@link #NONE}. */
    private int takeOff(int cell) {
        int rises = springs.length > 0 && springs[cell] > 0 ? springs[cell] : jumpRises;
        if (rises == 0) {
            return (marks[cell] & LADDER) != 0 ? fullDrift : NONE;
        }
        return Math.min(rises - 1, endlessRises) << driftBits | fullDrift;
    }

    private int step(int from, int offset, int jump) {
        return plain ? arrive(from + offset, jump) : withAirJumps(arrive(acrossEdges(from + offset, offset), jump));
    }

    private int arrive(int cell, int jump) {
        int there = marks[cell];
        if ((there & (BLOCKED | SHUNNED)) != 0) {
            return NONE;
        }
        return cell << cellShift | ((there & ENDS_JUMP) != 0 ? 0 : jump);
    }

    /** Footing gives them all back. */
    private int withAirJumps(int pose) {
        return pose != NONE && has(pose, FOOTING) ? (pose & ~airMask) | rested : pose;
    }

    private int acrossEdges(int cell, int offset) {
        int grid = stage.height * stride;
        if (physics.wrap() != Wrap.NONE && cell % stride == 0) {
            return cell - offset * stage.width;
        }
        boolean outside = cell < stride || cell > stride + grid;
        return outside && physics.wrap() == Wrap.BOTH ? cell - Integer.signum(offset) * grid : cell;
    }

    private int enoughRises() {
        return physics.wrap() == Wrap.BOTH ? VAST : stage.height + 1;
    }

    private long enoughDrift() {
        return stage.hasLogic() ? VAST : stage.width * (Math.min(stage.pieceCount(), stage.width) + 1L);
    }

    private int[] findSprings(int cells) {
        int[] found = {};
        for (Mechanism mechanism : stage.mechanisms()) {
            if (mechanism.spring().isPresent()) {
                found = found.length == 0 ? new int[cells] : found;
                found[cellNumber(mechanism.at())] = mechanism.spring().get();
            }
        }
        return found;
    }

    private boolean lacksRoom(Cell feet) {
        Cell cell = feet;
        for (int i = 0; i < physics.height(); i++) {
            if (blocks(stage.kind(cell)) || solid.get(cellNumber(cell))) {
                return true;
            }
            cell = stage.step(cell, Direction.UP);
        }
        return false;
    }

    private static boolean blocks(Kind kind) {
        return kind == Kind.WALL || kind == Kind.SPIKES;
    }

    private int cellNumber(Cell cell) {
        return cellNumber(cell.row(), cell.column());
    }

    private int cellNumber(int row, int column) {
        return (row + 1) * stride + column + 1;
    }

    private void mark(int cell, int mark, boolean on) {
        marks[cell] = (byte) (on ? marks[cell] | mark : marks[cell] & ~mark);
    }

    private void markCells(Budget budget) {
        Arrays.fill(marks, (byte) BLOCKED);
        for (int row = 0; row < stage.height; row++) {
            budget.check();
            markRow(row);
        }
        for (Cell exit : stage.exits) {
            mark(cellNumber(exit), EXIT, true);
        }
    }

    private void markRow(int row) {
        int rowBelow = stage.wrapRow(row + 1);
        for (int column = 0; column < stage.width; column++) {
            Kind here = stage.kind(row, column);
            Kind below = stage.kind(rowBelow, column);
            boolean blocked = physics.height() == 1 ? blocks(here) : lacksRoom(new Cell(row, column));
            boolean footing = canBeHeld(here) || below == Kind.WALL || below == Kind.PLATFORM || below == Kind.LADDER;
            marks[cellNumber(row, column)] = (byte) ((blocked ? BLOCKED : 0)
                    | (footing ? FOOTING | ENDS_JUMP : 0)
                    | (here == Kind.LADDER ? LADDER : 0)
                    | (below == Kind.PLATFORM && !physics.dropThrough() ? NO_WAY_DOWN : 0));
        }
    }

    private static boolean canBeHeld(Kind kind) {
        return kind == Kind.LADDER || kind == Kind.ROPE;
    }
}
