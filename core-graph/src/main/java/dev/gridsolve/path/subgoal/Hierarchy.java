package dev.gridsolve.path.subgoal;

import dev.gridsolve.graph.Adjacency;
import dev.gridsolve.grid.Size;
import dev.gridsolve.path.map.Points;
import dev.gridsolve.search.Budget;
import java.util.Arrays;

/**
 * A graph after {@link Contraction}. The nodes of the core come first, strip by upright strip, so that those which
 * are close on the grid are close in memory. Immutable.
 */
public final class Hierarchy {
    private static final int STRIP_WIDTH = 32;
    private static final int OUTSIDE_CORE = Size.MAX_SIDE / STRIP_WIDTH + 1;

    public final SubgoalGraph graph;
    public final int coreSize;
    final ShortcutPool shortcuts = new ShortcutPool();
    final int[] nodeOfSubgoal;

    /** When each node outside the core was taken out. Its edges lead to later rounds. */
    final int[] roundOfNode;

    /** Uses up a graph of subgoals, for a core whose every edge is expected to be read so often. */
    public Hierarchy(SubgoalGraph subgoals, long reads, Budget budget) {
        int[] rounds = new Contraction(subgoals, shortcuts, budget).run(reads);
        int[] strips = new int[subgoals.size()];
        Arrays.setAll(
                strips,
                node -> rounds[node] != Contraction.CORE ? OUTSIDE_CORE : Points.x(subgoals.point(node)) / STRIP_WIDTH);
        Adjacency byStrip = Adjacency.byKey(strips, OUTSIDE_CORE + 1);
        nodeOfSubgoal = new int[strips.length];
        roundOfNode = new int[strips.length];
        for (int strip = 0, node = 0; strip <= OUTSIDE_CORE; strip++) {
            for (int i = 0; i < byStrip.degree(strip); i++) {
                roundOfNode[node] = rounds[byStrip.successor(strip, i)];
                nodeOfSubgoal[byStrip.successor(strip, i)] = node++;
            }
        }
        coreSize = strips.length - byStrip.degree(OUTSIDE_CORE);
        graph = subgoals.renumbered(nodeOfSubgoal, budget);
    }
}
