package dev.gridsolve.snowbros.check;

import dev.gridsolve.snowbros.model.Model;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The pieces whose loss may do harm. Kicking any other only brings a win nearer. */
final class Hazards {
    /** A target that may have to be swept, and the pieces that can do it. */
    private record Dependent(int target, BitSet weapons) {}

    /** Snowballs, enemies that can sweep a target that is not always at hand, and whatever can remove those. */
    final BitSet tools;

    private final List<Dependent> dependents = new ArrayList<>();

    Hazards(Model model) {
        BitSet notAlwaysAtHand = model.targets();
        BitSet notAtHandInTheEnd = model.targets();
        for (int start : model.hasSweeps() ? model.start().poses() : List.<Integer>of()) {
            Footholds footholds = new Footholds(model, start);
            notAtHandInTheEnd.andNot(footholds.atHandInEach(footholds.lowest, true));
            if (model.snowballs == 0) {
                notAlwaysAtHand.andNot(footholds.atHandInEach(footholds.all, false));
            }
        }
        BitSet seeds = new BitSet();
        seeds.set(0, model.snowballs);
        for (int target = model.snowballs; target < model.targetsEnd; target++) {
            BitSet weapons = new BitSet();
            model.removers.get(target).forEach(action -> weapons.set(action.piece));
            weapons.clear(target);
            if (notAlwaysAtHand.get(target)) {
                seeds.or(weapons);
            }
            if (notAtHandInTheEnd.get(target)) {
                dependents.add(new Dependent(target, weapons));
            }
        }
        tools = model.withInfluences(seeds, model.start().left());
    }

    /**
     * A guess at how far a position is from being lost: first by the weapons left for some target, then by all tools.
     */
    long safety(BitSet left) {
        int fewestWeapons = tools.length();
        for (Dependent dependent : dependents) {
            if (left.get(dependent.target())) {
                fewestWeapons = Math.min(fewestWeapons, countIn(dependent.weapons(), left));
            }
        }
        return fewestWeapons * (tools.length() + 1L) + countIn(tools, left);
    }

    private static int countIn(BitSet some, BitSet left) {
        BitSet both = (BitSet) some.clone();
        both.and(left);
        return both.cardinality();
    }
}
