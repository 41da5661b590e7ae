package dev.gridsolve.snowbros.astar;

import dev.gridsolve.snowbros.astar.PatternDatabase.Measure;
import dev.gridsolve.snowbros.model.Action;
import dev.gridsolve.snowbros.model.Model;
import dev.gridsolve.snowbros.model.Waypoints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/** Chooses patterns whose costs add up to a lower bound: one for the ticks, and the threats split among others. */
public final class PatternSelection {

    private static final long MAX_ENTRIES = 1 << 26;

    private final Waypoints waypoints;
    private final Model model;
    /** Those that have a threat, the greatest first. */
    private final int[] threatening;

    private PatternDatabase ticks;
    private List<PatternDatabase> threats = List.of();
    private int threatsPerPattern;

    public PatternSelection(Waypoints waypoints) {
        this.waypoints = waypoints;
        this.model = waypoints.model;
        threatening = model.targets().stream()
                .filter(target -> model.threats[target] > 0)
                .boxed()
                .sorted(Comparator.comparingInt(target -> -model.threats[target]))
                .mapToInt(Integer::intValue)
                .toArray();
        ticks = new PatternDatabase(waypoints, Measure.TICKS, new int[0]).fill();
    }

    /** Makes the patterns as large as can be filled in about so many steps. */
    public AdditiveHeuristic grownTo(long work) {
        // Where there are threats, they are nearly all of the cost.
        growTicks(model.threatOf(model.targets()) > model.targetCount() ? work / 16 : work / 2);
        growThreats(work);
        List<PatternDatabase> all = new ArrayList<>(threats);
        all.add(ticks);
        return new AdditiveHeuristic(model.players, all);
    }

    /** Adds, one by one, the target that the pattern's own solution misses by most. */
    private void growTicks(long work) {
        while (ticks.targets.length < Math.min(PatternDatabase.MAX_TARGETS, model.targetCount())) {
            int[] targets = Arrays.copyOf(ticks.targets, ticks.targets.length + 1);
            targets[targets.length - 1] = mostMissed();
            PatternDatabase larger = new PatternDatabase(waypoints, Measure.TICKS, targets);
            if (!affordable(List.of(larger), work)) {
                return;
            }
            ticks = larger.fill();
        }
    }

    private int mostMissed() {
        List<Action> solution = ticks.solution();
        BitSet candidates = model.targets();
        for (int target : ticks.targets) {
            candidates.clear(target);
        }
        BitSet missed = candidates;
        for (Action action : solution) {
            missed = action.appliedTo(missed);
        }

        return waypoints.farthest(missed.isEmpty() ? candidates : missed, solution);
    }

    private void growThreats(long work) {
        int size = threatsPerPattern;
        while (size < Math.min(PatternDatabase.MAX_TARGETS, threatening.length)
                && (size == 0 || affordable(split(size + 1), work))) {
            size++;
        }
        if (size > threatsPerPattern) {
            threats = split(size).stream().map(PatternDatabase::fill).toList();
            threatsPerPattern = size;
        }
    }

    /** Great threats stay together, since it is they that keep each other waiting at a cost. */
    private List<PatternDatabase> split(int size) {
        model.budget().check();
        List<PatternDatabase> patterns = new ArrayList<>();
        for (int from = 0; from < threatening.length; from += size) {
            int[] targets = Arrays.copyOfRange(threatening, from, Math.min(from + size, threatening.length));
            patterns.add(new PatternDatabase(waypoints, Measure.THREAT, targets));
        }
        return patterns;
    }

    private boolean affordable(List<PatternDatabase> patterns, long work) {
        long steps = 0;
        long entries = 0;
        for (PatternDatabase pattern : patterns) {
            steps += pattern.work()
                    + AdditiveHeuristic.READS_WORTH_FILLING * AdditiveHeuristic.work(pattern, model.players);
            entries += pattern.size();
        }
        return steps <= work && entries <= MAX_ENTRIES && model.budget().fits(8L * Integer.BYTES * entries);
    }
}
