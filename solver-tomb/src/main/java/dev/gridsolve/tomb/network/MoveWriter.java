package dev.gridsolve.tomb.network;

import static dev.gridsolve.tomb.network.Network.NONE;

import dev.gridsolve.task.Walk;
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
    /** The trail from its end to its beginning, each move turned round. */
    private final byte[] backTrail;

    /** The branches that have been walked, or that are kept for the end. */
    private final boolean[] closed;

    private final int[] positions;
    private byte[] moves;
    private int written;
    private int keys;
    private int speaker;

    private MoveWriter(SubgoalProblem problem, long cost) {
        network = problem.network();
        contraction = problem.contraction;
        positions = network.startNodes.clone();

        backTrail = turnedRound(network.trail, network.trailLength());
        moves = new byte[(int) Math.min(cost, MOST_PASSES * (long) backTrail.length) + SPARE];
        closed = new boolean[network.nodes()];
    }

    /**
     * The moves of a walk, and of the branches on its way.
     *
     * @param walk the arc {@link Network#NONE} lets an explorer walk the branches where they stand
     * @param cost of the whole, as a guess at its length
     */
    public static String write(SubgoalProblem problem, Walk walk, long cost) {
        return new MoveWriter(problem, cost).write(walk);
    }

    private String write(Walk walk) {
        int[] ends = positions.clone();
        for (int i = 0; i < walk.length(); i++) {
            if (walk.arc(i) != NONE) {
                ends[walk.player(i)] = network.head(walk.arc(i));
            }
        }
        for (int explorer = 0; explorer < ends.length; explorer++) {
            keys |= network.maze().keyAt(network.cell(positions[explorer]));
            for (int last = contraction.lastBranch[ends[explorer]]; last != NONE; last = contraction.lastBranch[last]) {
                closed[last] = contraction.gives(last) == 0;
            }
        }
        for (int i = 0; i < walk.length(); i++) {
            if (walk.arc(i) != NONE) {
                take(walk.player(i), walk.arc(i));
            }
            walkBranches(walk.player(i));
        }
        for (int explorer = 0; explorer < ends.length; explorer++) {
            for (int last = contraction.lastBranch[ends[explorer]]; last != NONE; last = contraction.lastBranch[last]) {
                take(explorer, contraction.entrances[last]);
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
                take(explorer, contraction.entrances[branch]);
            } else if (positions[explorer] != foot) {
                take(explorer, Network.reverse(contraction.entrances[positions[explorer]]));
            } else {
                return;
            }
        }
    }

    private int openBranch(int node) {
        int branch = contraction.firstBranch[node];
        while (branch != NONE && (closed[branch] || (contraction.needs(branch) & ~keys) != 0)) {
            branch = contraction.nextBranch[branch];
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
        keys |= network.maze().keyAt(network.cell(network.head(arc)));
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
