package dev.gridsolve.tomb.model;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.LevelException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A guard's round: where they stand after each number of moves. */
public final class Guard {
    /** The most steps that all patrols together may have, one way. */
    private static final int MAX_STEPS = 1 << 22;

    private final int[] round;

    private Guard(int[] round) {
        this.round = round;
    }

    /** The moves after which the round begins again. */
    public int period() {
        return round.length;
    }

    /** The moves after which all stand as they began; {@link Long#MAX_VALUE} if no game can be that long. */
    public static long period(List<Guard> guards) {
        BigInteger period = BigInteger.ONE;
        for (Guard guard : guards) {
            BigInteger own = BigInteger.valueOf(guard.period());
            period = period.divide(period.gcd(own)).multiply(own);
        }
        return period.bitLength() < Long.SIZE ? period.longValue() : Long.MAX_VALUE;
    }

    /** The guard's cell after so many moves. */
    public int at(long tick) {
        return round[(int) (tick % round.length)];
    }

    static List<Guard> read(Blueprint blueprint, Layout layout) {
        List<Guard> guards = new ArrayList<>();
        long steps = 0;
        for (List<Cell> stops : blueprint.options().all(TombNotation.PATROL)) {
            steps += length(stops);
            try {
                requireStraightLines(stops, blueprint);
                if (steps > MAX_STEPS) {
                    throw new LevelException("is too long; the limit is " + MAX_STEPS + " steps for all guards");
                }
                guards.add(new Guard(round(walk(stops, blueprint, layout))));
            } catch (LevelException e) {
                throw blueprint.options().error(TombNotation.PATROL, guards.size(), "the patrol " + e.problem());
            }
        }
        return List.copyOf(guards);
    }

    private static long length(List<Cell> stops) {
        long length = 0;
        for (int i = 1; i < stops.size(); i++) {
            length += stops.get(i - 1).distanceTo(stops.get(i));
        }
        return length;
    }

    private static void requireStraightLines(List<Cell> stops, Blueprint blueprint) {
        Cell last = stops.get(0);
        for (Cell stop : stops) {
            if (!blueprint.contains(stop)) {
                throw new LevelException("has the stop " + stop + " outside the grid");
            }
            if (last.distanceTo(towards(last, stop)) > 1) {
                throw new LevelException("from " + last + " to " + stop + " is not along a row or a column");
            }
            last = stop;
        }
    }

    private static int[] walk(List<Cell> stops, Blueprint blueprint, Layout layout) {
        int[] cells = new int[(int) length(stops) + 1];
        Cell here = stops.get(0);
        int nextStop = 0;
        for (int step = 0; step < cells.length; step++) {
            if (blueprint.tile(here).isWall()) {
                throw new LevelException("runs into the wall at " + here);
            }
            cells[step] = layout.index(here);
            while (nextStop < stops.size() - 1 && here.equals(stops.get(nextStop))) {
                nextStop++;
            }
            here = towards(here, stops.get(nextStop));
        }
        return cells;
    }

    /** A walk that ends where it began is a loop. Any other is walked there and back. */
    private static int[] round(int[] walk) {
        int last = walk.length - 1;
        if (walk[0] == walk[last]) {
            return Arrays.copyOf(walk, Math.max(last, 1));
        }
        int[] round = Arrays.copyOf(walk, 2 * last);
        for (int step = 1; step < last; step++) {
            round[last + step] = walk[last - step];
        }
        return round;
    }

    private static Cell towards(Cell from, Cell to) {
        return new Cell(
                from.floor() + Integer.signum(to.floor() - from.floor()),
                from.row() + Integer.signum(to.row() - from.row()),
                from.column() + Integer.signum(to.column() - from.column()));
    }
}
