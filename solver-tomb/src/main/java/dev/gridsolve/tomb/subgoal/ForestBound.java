package dev.gridsolve.tomb.subgoal;

import dev.gridsolve.graph.SpanningTree;

/**
 * For explorers who share a maze. Their walks make a forest that joins every subgoal to one of them; and whoever does
 * the most remote subgoal goes there and on to an ending, while the others go to theirs.
 */
final class ForestBound implements Bound {
    private final SubgoalBits bits;
    /** By site and subgoal: the cheapest leg. */
    private final long[][] toSubgoal;
    /** By two subgoals: the cheapest leg, in either direction. */
    private final long[][] gaps;
    /** By explorer and site. */
    private final long[][] toEnding;
    /** By explorer and subgoal. */
    private final long[][] onToEnding;

    private final SpanningTree forest;

    ForestBound(SubgoalBits bits, ParetoLabels labels) {
        this.bits = bits;
        int size = bits.subgoals();
        toSubgoal = Bound.table(
                bits.sites(), size, (from, subgoal) -> bits.least(subgoal, to -> labels.between(from, to).cost));
        gaps = Bound.table(
                size,
                size,
                (one, other) -> Math.min(
                        bits.least(one, from -> toSubgoal[from][other]),
                        bits.least(other, from -> toSubgoal[from][one])));
        toEnding = Bound.table(bits.explorers, bits.sites(), (explorer, from) -> labels.toEnding(explorer, from).cost);
        onToEnding = Bound.table(
                bits.explorers, size, (explorer, subgoal) -> bits.least(subgoal, from -> toEnding[explorer][from]));
        forest = new SpanningTree(size);
    }

    @Override
    public long of(int[] sites, long done) {
        long left = bits.required & ~done;
        long straightHome = 0;
        long lastLegs = 0;
        for (int explorer = 0; explorer < sites.length; explorer++) {
            long lastLeg = toEnding[explorer][sites[explorer]];
            straightHome += lastLeg;
            for (long rest = left; rest != 0; rest &= rest - 1) {
                lastLeg = Math.min(lastLeg, onToEnding[explorer][Long.numberOfTrailingZeros(rest)]);
            }
            lastLegs += lastLeg;
        }
        long longestDetour = 0;
        for (long rest = left; rest != 0; rest &= rest - 1) {
            int subgoal = Long.numberOfTrailingZeros(rest);
            long detour = FAR;
            long nearest = FAR;
            for (int explorer = 0; explorer < sites.length; explorer++) {
                long there = toSubgoal[sites[explorer]][subgoal];
                nearest = Math.min(nearest, there);
                detour = Math.min(detour, there + onToEnding[explorer][subgoal] - toEnding[explorer][sites[explorer]]);
            }
            forest.add(subgoal, nearest);
            longestDetour = Math.max(longestDetour, detour);
        }
        return Math.max(straightHome + longestDetour, forest.grow((one, other) -> gaps[one][other]) + lastLegs);
    }
}
