package dev.gridsolve.path.jump;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.collect.StateTable;
import dev.gridsolve.path.map.CostMap;
import dev.gridsolve.path.map.Points;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The jump points that one searcher has come across, as numbered nodes. Where a jump point leads does not depend on
 * the query, so it is scanned once and kept: searches speed up as they pile up, yet give the same paths as the first.
 */
final class JumpGraph {
    /** Past this many jumps, starting afresh is better than holding on to the memory. */
    private static final int MAX_KEPT = 1 << 22;

    private final CostMap map;
    private final JumpScanner scanner;
    private final StateTable nodes = new StateTable();
    private final IntList found = new IntList();

    /** For each arrival at a node that has been scanned on from, the jumps from there. */
    private long[] @Nullable [] jumps = new long[256][];

    /** For each node and quadrant, the step at which a leg into that quadrant meets a wall unless it has bent. */
    private short[] stepsToWall = new short[jumps.length];

    private int kept;

    JumpGraph(CostMap map, JumpScanner scanner) {
        this.map = map;
        this.scanner = scanner;
    }

    boolean isOvergrown() {
        return kept > MAX_KEPT;
    }

    /** More than the number of any node. */
    int capacity() {
        return Headings.where(jumps.length);
    }

    int point(int node) {
        return (int) nodes.state(node);
    }

    long[] jumpsFrom(int arrival) {
        long[] known = jumps[arrival];
        if (known == null) {
            found.clear();
            scanner.scanOnFrom(point(Headings.where(arrival)), Headings.of(arrival), found);
            known = new long[found.size()];
            Arrays.setAll(known, i -> jumpTo(found.get(i)));
            jumps[arrival] = known;
            kept += known.length + Headings.COUNT;
        }
        return known;
    }

    /** Whether the leg from a node to a point is open for so many steps, which do not go past its bend. */
    boolean canSetOut(int node, int to, int steps) {
        int from = point(node);
        int quadrant = (Points.x(to) < Points.x(from) ? 1 : 0) + (Points.y(to) < Points.y(from) ? 2 : 0);
        int slot = Headings.arrival(node, quadrant);
        if (stepsToWall[slot] == 0) {
            stepsToWall[slot] = (short) (map.clearance(from, to, Integer.MAX_VALUE) + 1);
        }
        return steps < stepsToWall[slot];
    }

    /** For an arrival at a point, a <em>jump</em>: the arrival at its node, above the point. */
    long jumpTo(int arrival) {
        int atNode = Headings.arrival(nodes.intern(Headings.where(arrival)), Headings.of(arrival));
        if (atNode >= jumps.length) {
            jumps = Arrays.copyOf(jumps, 2 * jumps.length);
            stepsToWall = Arrays.copyOf(stepsToWall, jumps.length);
        }
        return (long) atNode << Integer.SIZE | Headings.where(arrival);
    }

    static int arrivalOf(long jump) {
        return (int) (jump >> Integer.SIZE);
    }

    static int pointOf(long jump) {
        return (int) jump;
    }
}
