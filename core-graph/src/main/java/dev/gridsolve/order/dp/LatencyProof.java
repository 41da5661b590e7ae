package dev.gridsolve.order.dp;

import dev.gridsolve.graph.Incumbent;
import dev.gridsolve.order.local.IteratedLocalSearch;
import dev.gridsolve.order.model.Instance;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Stop;

/** Closes the gap of a weighted tour in rounds. Each has a sharper bound and a wider beam than the last. */
public final class LatencyProof {
    /** How many near groups the bound remembers. One more doubles its table. */
    private static final int FIRST_MEMORY = 3;

    private static final int LAST_MEMORY = 9;
    private static final int ASCENT_STEPS = 40;

    /** The size of table beyond which loads are made coarser, as nodes squared times the total load. */
    private static final long TABLE_WORK = 40_000_000;

    private static final long MAX_LOAD_PER_TARGET = 12;
    private static final int WORK_PER_BEAM_STEP = 20;
    private static final int LAST_ROUND = 16;

    private LatencyProof() {}

    /** The incumbent must have a tour. Returns why it ended, which matters only if it has no proof. */
    public static Stop solve(Instance problem, Incumbent<int[]> best, IteratedLocalSearch localSearch, Budget budget) {
        long affordableLoad = TABLE_WORK / ((long) problem.size() * problem.size());
        if (affordableLoad < problem.targets() / 4) {
            return Stop.GAVE_UP;
        }
        Loads loads = new Loads(problem, (int) Math.min(affordableLoad, MAX_LOAD_PER_TARGET * problem.targets()));
        VolumeAlgorithm ascent = new VolumeAlgorithm(problem, best, localSearch, budget);
        boolean beamFits = problem.targets() <= LatencyBeam.MAX_TARGETS;
        long work = 0;
        for (int round = 0; round <= LAST_ROUND && !best.isClosed() && !budget.exhausted(); round++) {
            int memory = Math.min(FIRST_MEMORY + round, Math.min(LAST_MEMORY, problem.targets() - 1));
            if (!budget.fits(4 * NgRouteBound.bytes(problem, loads, memory))) {
                return Stop.MEMORY;
            }
            NgRouteBound table = new NgRouteBound(problem, loads, memory);
            work += ASCENT_STEPS * table.work();
            ascent.ascend(table, ASCENT_STEPS);
            if (!beamFits && memory == LAST_MEMORY) {
                break;
            }
            if (beamFits && !best.isClosed() && !budget.exhausted()) {
                long width = work / WORK_PER_BEAM_STEP / problem.size() / problem.targets();
                if (!new LatencyBeam(problem, loads, table, best, budget).run((int) Math.min(1 + width, 1 << 24))) {
                    return Stop.MEMORY;
                }
                localSearch.improve(best.solution().orElseThrow());
                // Once the table has stopped growing, the beam must double by itself.
                work += memory == LAST_MEMORY ? work : 0;
            }
        }
        return Stop.GAVE_UP;
    }
}
