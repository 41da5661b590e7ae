package dev.gridsolve.path.jump;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.collect.StateTable;
import dev.gridsolve.path.map.CostMap;
import dev.gridsolve.path.map.Points;
import java.util.Arrays;

/**
 * The jump points that one searcher has come across, as numbered nodes. Where a jump point leads does not depend on
 * the query, so it is scanned once and kept: searches speed up as they pile up, yet give the same paths as the first.
 */
final class JumpGraph {
    private static final int UNSCANNED = 0;

    /** Past this many ints of jumps, starting afresh is better than holding on to the memory. */
    private static final int MAX_KEPT = 1 << 23;

    private final CostMap map;
    private final JumpScanner scanner;
    private final StateTable nodes = new StateTable();
    private final IntList found = new IntList();

    /** Lists of jumps. Each is where it ends, then for every jump its arrival at a node and that node's point. */
    private final IntList jumps = new IntList();

    /** For each arrival at a node, its list. */
    private int[] lists = new int[256];

    /** For each node and quadrant, the step at which a leg into that quadrant meets a wall unless it has bent. */
    private short[] stepsToWall = new short[lists.length];

    JumpGraph(CostMap map, JumpScanner scanner) {
        this.map = map;
        this.scanner = scanner;
        jumps.add(UNSCANNED);
    }

    boolean isOvergrown() {
        return jumps.size() > MAX_KEPT;
    }

    /** More than the number of any node. */
    int capacity() {
        return Headings.where(lists.length);
    }

    int point(int node) {
        return (int) nodes.state(node);
    }

    /** The list of jumps on from an arrival at a node. */
    int jumpsFrom(int arrival) {
        if (lists[arrival] == UNSCANNED) {
            found.clear();
            scanner.scanOnFrom(point(Headings.where(arrival)), Headings.of(arrival), found);
            int list = keepFound();
            lists[arrival] = list;
        }
        return lists[arrival];
    }

    /** The list of jumps from a start, which must be {@linkplain #drop dropped} before any other is asked for. */
    int jumpsFromStart(int start) {
        found.clear();
        scanner.scanFromStart(start, found);
        return keepFound();
    }

    void drop(int list) {
        jumps.truncate(list);
    }

    int firstJump(int list) {
        return list + 1;
    }

    int nextJump(int jump) {
        return jump + 2;
    }

    /** What comes after a list's last jump. */
    int endJump(int list) {
        return jumps.get(list);
    }

    int arrivalOf(int jump) {
        return jumps.get(jump);
    }

    int pointOf(int jump) {
        return jumps.get(jump + 1);
    }

    /** Whether the leg from a node to a point is open for so many steps, which do not go past its bend. */
    boolean canSetOut(int node, int to, int steps) {
        int from = point(node);
        int quadrant = (Points.x(to) < Points.x(from) ? 1 : 0) + (Points.y(to) < Points.y(from) ? 2 : 0);
        int slot = Headings.arrival(node, quadrant);
        if (stepsToWall[slot] == UNSCANNED) {
            stepsToWall[slot] = (short) (map.clearance(from, to, Integer.MAX_VALUE) + 1);
        }
        return steps < stepsToWall[slot];
    }

    private int keepFound() {
        int list = jumps.size();
        jumps.add(firstJump(list) + 2 * found.size());
        for (int i = 0; i < found.size(); i++) {
            int point = Headings.where(found.get(i));
            jumps.add(Headings.arrival(nodeAt(point), Headings.of(found.get(i))));
            jumps.add(point);
        }
        return list;
    }

    private int nodeAt(int point) {
        int node = nodes.intern(point);
        if (node == capacity()) {
            lists = Arrays.copyOf(lists, 2 * lists.length);
            stepsToWall = Arrays.copyOf(stepsToWall, lists.length);
        }
        return node;
    }
}
