package dev.gridsolve.tomb.network;

import static dev.gridsolve.tomb.network.Network.NONE;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.tomb.model.Maze;
import dev.gridsolve.tomb.model.MoveCodes;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Writes a walk through a contracted network as moves. Each contracted branch is walked as soon as its keys are in
 * hand.
 */
public final class MoveWriter {
    private static final byte[] OPPOSITES = opposites();
    /** How often a corridor is expected to be walked at the most, where dear tiles make the cost a poor guess. */
    private static final int MOST_PASSES = 6;
    /** Room for the digits that hand over between explorers. */
    private static final int SPARE = 64;

    private final Network network;
    private final LeafContraction contraction;
    private final Maze maze;
    /** The trail from its end to its beginning, each move turned round. */
    private final byte[] backTrail;
    /** The branches that have been walked, or that are kept for the end. */
    private final boolean[] closed;

    private final int[] positions;
    private final int[] ends;
    private byte[] moves;
    private int written;
    private int keys;
    private int speaker;

    /**
     * Starts the moves.
     *
     * @param ends the node at which each explorer's walk will end
     * @param cost of the whole walk, as a guess at its length
     */
    public MoveWriter(SubgoalProblem problem, int[] ends, long cost) {
        network = problem.network();
        contraction = problem.contraction;
        maze = network.maze();
        this.ends = ends.clone();
        positions = network.startNodes.clone();
        backTrail = turnedRound(network.trail, network.trailLength());
        moves = new byte[(int) Math.min(cost, MOST_PASSES * (long) backTrail.length) + SPARE];
        closed = new boolean[network.nodes()];
        for (int explorer = 0; explorer < positions.length; explorer++) {
            keys |= maze.keyAt(maze.start(explorer));
            for (int last = contraction.lastBranch(ends[explorer]); last != NONE; last = contraction.lastBranch(last)) {
                closed[last] = contraction.gives(last) == 0;
            }
        }
    }

    /** Takes an explorer along arcs, which may be none, and into the branches on the way. */
    public void walk(int explorer, IntList arcs) {
        walkBranches(explorer);
        for (int i = 0; i < arcs.size(); i++) {
            take(explorer, arcs.get(i));
            walkBranches(explorer);
        }
    }

    /** Takes each explorer into the branch that was kept for the end, and gives all the moves. */
    public String finish() {
        for (int explorer = 0; explorer < positions.length; explorer++) {
            for (int last = contraction.lastBranch(ends[explorer]); last != NONE; last = contraction.lastBranch(last)) {
                take(explorer, contraction.entrance(last));
                walkBranches(explorer);
            }
        }
        return new String(moves, 0, written, StandardCharsets.ISO_8859_1);
    }

    private void walkBranches(int explorer) {
        int foot = positions[explorer];
        while (true) {
            int branch = openBranch(positions[explorer]);
            if (branch != NONE) {
                closed[branch] = true;
                take(explorer, contraction.entrance(branch));
            } else if (positions[explorer] != foot) {
                take(explorer, Network.reverse(contraction.entrance(positions[explorer])));
            } else {
                return;
            }
        }
    }

    private int openBranch(int node) {
        int branch = contraction.firstBranch(node);
        while (branch != NONE && (closed[branch] || (contraction.needs(branch) & ~keys) != 0)) {
            branch = contraction.nextBranch(branch);
        }
        return branch;
    }

    private void take(int explorer, int arc) {
        int steps = network.steps(arc);
        if (written + steps >= moves.length) {
            moves = Arrays.copyOf(moves, 2 * moves.length + steps);
        }
        if (explorer != speaker) {
            speaker = explorer;
            moves[written++] = (byte) ('1' + explorer);
        }
        if (arc % 2 == 0) {
            System.arraycopy(network.trail, network.trailStart(arc), moves, written, steps);
        } else {
            System.arraycopy(backTrail, backTrail.length - network.trailStart(arc) - steps, moves, written, steps);
        }
        written += steps;
        positions[explorer] = network.head(arc);
        keys |= maze.keyAt(network.cell(network.head(arc)));
    }

    private static byte[] turnedRound(byte[] trail, int length) {
        byte[] back = new byte[length];
        for (int i = 0; i < length; i++) {
            back[length - 1 - i] = OPPOSITES[trail[i] & 0xff];
        }
        return back;
    }

    private static byte[] opposites() {
        byte[] opposites = new byte[256];
        for (int move = 0; move < MoveCodes.WAIT; move++) {
            opposites[MoveCodes.symbol(move)] = (byte) MoveCodes.symbol(MoveCodes.opposite(move));
        }
        return opposites;
    }
}
