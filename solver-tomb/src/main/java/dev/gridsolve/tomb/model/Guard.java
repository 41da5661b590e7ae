package dev.gridsolve.tomb.model;

import dev.gridsolve.collect.IntList;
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
        int stepsLeft = MAX_STEPS;
        for (List<Cell> stops : blueprint.options().all(TombNotation.PATROL)) {
            try {
                int[] walk = walk(stops, stepsLeft, blueprint, layout);
                stepsLeft -= walk.length - 1;
                guards.add(new Guard(round(walk)));
            } catch (LevelException e) {
                throw blueprint.options().error(TombNotation.PATROL, guards.size(), "the patrol " + e.problem());
            }
        }
        return List.copyOf(guards);
    }

    private static int[] walk(List<Cell> stops, int mostSteps, Blueprint blueprint, Layout layout) {
        IntList cells = new IntList();
        Cell here = stops.get(0);
        for (Cell stop : stops) {
            if (!blueprint.contains(stop)) {
                throw new LevelException("has the stop " + stop + " outside the grid");
            }
            if (here.distanceTo(towards(here, stop)) > 1) {
                throw new LevelException("from " + here + " to " + stop + " is not along a row or a column");
            }
            while (cells.isEmpty() || !here.equals(stop)) {
                here = towards(here, stop);
                if (blueprint.tile(here).isWall()) {
                    throw new LevelException("runs into the wall at " + here);
                }
                if (cells.size() > mostSteps) {
                    throw new LevelException("is too long; the limit is " + MAX_STEPS + " steps for all guards");
                }
                cells.add(layout.index(here));
            }
        }
        return cells.toArray();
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
