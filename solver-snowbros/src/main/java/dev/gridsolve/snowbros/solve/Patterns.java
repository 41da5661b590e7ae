package dev.gridsolve.snowbros.solve;

import dev.gridsolve.snowbros.model.Action;
import dev.gridsolve.snowbros.model.Model;
import dev.gridsolve.snowbros.solve.Pattern.Measure;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/** Chooses patterns whose costs add up to a lower bound: one for the ticks, and the threats split among others. */
final class Patterns {

    private static final long MAX_ENTRIES = 1 << 26;

    private final Stops stops;
    private final Model model;
    /** Those that have a threat, the greatest first. */
    private final int[] threatening;

    private Pattern ticks;
    private List<Pattern> threats = List.of();
    private int threatsPerPattern;

    Patterns(Stops stops) {
        this.stops = stops;
        this.model = stops.model;
        List<Integer> sorted = new ArrayList<>();
        for (int target = model.snowballs; target < model.targetsEnd; target++) {
            if (model.threats[target] > 0) {
                sorted.add(target);
            }
        }
        sorted.sort(Comparator.comparingInt(target -> -model.threats[target]));
        threatening = new int[sorted.size()];
        Arrays.setAll(threatening, sorted::get);
        ticks = new Pattern(stops, Measure.TICKS, new int[0]).fill();
    }

    /** Makes the patterns as large as can be filled in about so many steps. */
    Estimator grownTo(long work) {
        // Where there are threats, they are nearly all of the cost.
        growTicks(model.totalThreat() > model.targetCount() ? work / 16 : work / 2);
        growThreats(work);
        List<Pattern> all = new ArrayList<>(threats);
        all.add(ticks);
        return new Estimator(model.players, all);
    }

    /** Adds, one by one, the target that the pattern's own solution misses by most. */
    private void growTicks(long work) {
        while (ticks.targets.length < Math.min(Pattern.MAX_TARGETS, model.targetCount())) {
            int[] targets = Arrays.copyOf(ticks.targets, ticks.targets.length + 1);
            targets[targets.length - 1] = mostMissed();
            Pattern larger = new Pattern(stops, Measure.TICKS, targets);
            if (!affordable(List.of(larger), work)) {
                return;
            }
            ticks = larger.fill();
        }
    }

    private int mostMissed() {
        List<Action> solution = ticks.solution();
        BitSet candidates = model.targets();
        BitSet missed = model.targets();
        for (int target : ticks.targets) {
            candidates.clear(target);
        }
        for (Action action : solution) {
            missed = action.appliedTo(missed);
        }
        missed.and(candidates);
        return stops.farthest(missed.isEmpty() ? candidates : missed, solution);
    }

    private void growThreats(long work) {
        int size = threatsPerPattern;
        while (size < Math.min(Pattern.MAX_TARGETS, threatening.length)
                && (size == 0 || affordable(split(size + 1), work))) {
            size++;
        }
        if (size > threatsPerPattern) {
            List<Pattern> larger = split(size);
            for (Pattern pattern : larger) {
                pattern.fill();
            }
            threats = larger;
            threatsPerPattern = size;
        }
    }

    /** Great threats stay together, since it is they that keep each other waiting at a cost. */
    private List<Pattern> split(int size) {
        model.watchdog.check();
        List<Pattern> patterns = new ArrayList<>();
        for (int from = 0; from < threatening.length; from += size) {
            int[] targets = Arrays.copyOfRange(threatening, from, Math.min(from + size, threatening.length));
            patterns.add(new Pattern(stops, Measure.THREAT, targets));
        }
        return patterns;
    }

    private boolean affordable(List<Pattern> patterns, long work) {
        long steps = 0;
        long entries = 0;
        for (Pattern pattern : patterns) {
            steps += pattern.work() + Estimator.READS_WORTH_FILLING * Estimator.work(pattern, model.players);
            entries += pattern.size();
        }
        return steps <= work
                && entries <= MAX_ENTRIES
                && model.watchdog.budget().fits(8L * Integer.BYTES * entries);
    }
}
