package dev.gridsolve.tomb.generate;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.random.SplitMix;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/**
 * Posts guards. Nobody can pass a guard in a plain corridor, so each paces across a junction: the player follows them
 * in, steps aside, and lets them go by. Junctions of the spine come first, since every win crosses those.
 */
final class Patrols {
    /** Rounds are then 4, 8, 12 or 16 moves, so any number of guards repeat together within 48. */
    private static final int MAX_REACH = 4;

    private final Lattice lattice;
    private final RoomTree tree;
    private final SplitMix random;
    private final BitSet spineCells = new BitSet();
    /** The cells of patrols and those beside them, which must stay safe to wait on. */
    private final BitSet claimed = new BitSet();

    private final List<String> headers = new ArrayList<>();

    private Patrols(Lattice lattice, RoomTree tree, SplitMix random) {
        this.lattice = lattice;
        this.tree = tree;
        this.random = random;
    }

    /** The header lines for so many guards; empty if this maze has too few free junctions. */
    static Optional<String> post(int guards, Lattice lattice, RoomTree tree, SplitMix random) {
        return guards == 0 ? Optional.of("") : new Patrols(lattice, tree, random).post(guards);
    }

    private Optional<String> post(int guards) {
        IntList onSpine = new IntList();
        IntList aside = new IntList();
        for (int room = 0; room < tree.size(); room++) {
            (tree.isOnSpine(room) ? onSpine : aside).add(tree.cell(room));
            if (tree.isOnSpine(room) && tree.hasPassage(room)) {
                spineCells.set(tree.passage(room));
            }
        }
        for (IntList rooms : List.of(onSpine, aside)) {
            while (headers.size() < guards && !rooms.isEmpty()) {
                tryPost(rooms.draw(random));
            }
        }
        return headers.size() < guards ? Optional.empty() : Optional.of(String.join("", headers));
    }

    private void tryPost(int junction) {
        List<Integer> ways = waysOn(junction, junction);
        if (!isFree(junction) || ways.size() < 2 || bareSides(junction) < 3) {
            return;
        }
        int wanted = 1 + random.nextInt(MAX_REACH);
        List<Integer> left = arm(junction, ways.get(0), wanted);
        List<Integer> right = arm(junction, ways.get(1), wanted);
        int reach = Math.min(left.size(), right.size());
        List<Integer> beat = new ArrayList<>(List.of(junction));
        for (int i = 0;
                i < reach && !beat.contains(right.get(i)) && !left.get(i).equals(right.get(i));
                i++) {
            beat.add(0, left.get(i));
            beat.add(right.get(i));
        }
        for (int cell : beat) {
            claimed.set(cell);
            for (int step : lattice.steps) {
                claimed.set(cell + step);
            }
        }
        headers.add(header(beat));
    }

    private List<Integer> arm(int junction, int first, int length) {
        List<Integer> arm = new ArrayList<>(List.of(first));
        while (arm.size() < length) {
            List<Integer> ways = waysOn(arm.get(arm.size() - 1), arm.size() == 1 ? junction : arm.get(arm.size() - 2));
            if (ways.isEmpty()) {
                break;
            }
            arm.add(ways.get(0));
        }
        return arm;
    }

    /** The free cells beside this one, but for the one just left. Those of the spine come first. */
    private List<Integer> waysOn(int cell, int cameFrom) {
        List<Integer> ways = new ArrayList<>();
        for (int step : lattice.steps) {
            if (cell + step != cameFrom && isFree(cell + step)) {
                ways.add(spineCells.get(cell + step) ? 0 : ways.size(), cell + step);
            }
        }
        return ways;
    }

    private boolean isFree(int cell) {
        return lattice.isBare(cell) && !claimed.get(cell) && !lattice.isStretched(cell);
    }

    private int bareSides(int cell) {
        int sides = 0;
        for (int step : lattice.steps) {
            sides += lattice.isBare(cell + step) ? 1 : 0;
        }
        return sides;
    }

    /** The stops are the two ends and the corners. */
    private String header(List<Integer> beat) {
        StringJoiner stops = new StringJoiner(" ", "patrol: ", "\n");
        for (int i = 0; i < beat.size(); i++) {
            if (i == 0 || i == beat.size() - 1 || beat.get(i) - beat.get(i - 1) != beat.get(i + 1) - beat.get(i)) {
                stops.add(lattice.place(beat.get(i)).toString());
            }
        }
        return stops.toString();
    }
}
