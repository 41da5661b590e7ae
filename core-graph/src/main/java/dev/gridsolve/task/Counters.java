package dev.gridsolve.task;

import static dev.gridsolve.graph.Digraph.NONE;

import java.util.Arrays;
import java.util.List;

/**
 * How a state lies in an array of words: every counter and each player's place, in just the bits that its range needs.
 * A counter that is spent has room below zero, for cautious guesses that count a price but not what paid it.
 */
public final class Counters {
    private final int size;
    private final int words;
    private final int[] wordOf;
    private final int[] shifts;
    private final long[] masks;
    private final int[] least;
    private final Effect[][] firstEntries;

    /** The ranges are those of the counters, and then of the players' places. */
    Counters(int[] least, int[] most, List<Effect[]> firstEntries) {
        this.least = least;
        this.firstEntries = firstEntries.toArray(new Effect[0][]);
        size = firstEntries.size();
        wordOf = new int[least.length];
        shifts = new int[least.length];
        masks = new long[least.length];
        int word = 0;
        int used = 0;
        for (int field = 0; field < least.length; field++) {
            int width = Integer.SIZE - Integer.numberOfLeadingZeros(most[field] - least[field]);
            if (used + width > Long.SIZE) {
                word++;
                used = 0;
            }
            wordOf[field] = word;
            shifts[field] = used;
            masks[field] = (1L << width) - 1;
            used += width;
        }
        words = word + 1;
    }

    public int size() {
        return size;
    }

    /** The length of a state. */
    public int words() {
        return words;
    }

    public int get(long[] state, int counter) {
        return (int) (state[wordOf[counter]] >>> shifts[counter] & masks[counter]) + least[counter];
    }

    public void set(long[] state, int counter, int value) {
        long field = masks[counter] << shifts[counter];
        state[wordOf[counter]] = (state[wordOf[counter]] & ~field) | (long) (value - least[counter]) << shifts[counter];
    }

    public int place(long[] state, int player) {
        return get(state, size + player);
    }

    public void setPlace(long[] state, int player, int place) {
        set(state, size + player, place);
    }

    /** What the first entry to a thing spends and gives. */
    public List<Effect> firstEntry(int thing) {
        return Arrays.asList(firstEntries[thing]);
    }

    public boolean hasPrice(int thing) {
        return Arrays.stream(firstEntries[thing]).anyMatch(Effect::isPrice);
    }

    /** Whether there is such a thing, and its first entry is still to come. */
    public boolean isFresh(long[] state, int thing) {
        return thing != NONE && get(state, thing) == 0;
    }

    public boolean holds(long[] state, List<Requirement> requirements) {
        for (int i = 0; i < requirements.size(); i++) {
            if (!holds(state, requirements.get(i))) {
                return false;
            }
        }
        return true;
    }

    public boolean holds(long[] state, Requirement requirement) {
        if (requirement instanceof Requirement.Range range) {
            int value = get(state, range.counter());
            return value >= range.min() && value <= range.max();
        }
        Requirement.Quorum quorum = (Requirement.Quorum) requirement;
        int missing = quorum.needed();
        for (int i = 0; i < quorum.parts().size() && missing > 0; i++) {
            missing -= holds(state, quorum.parts().get(i)) ? 1 : 0;
        }
        return missing <= 0;
    }

    public boolean admits(long[] state, Rule rule) {
        if (isFresh(state, rule.thing())) {
            for (Effect effect : firstEntries[rule.thing()]) {
                if (effect.isPrice() && get(state, effect.counter()) + effect.value() < 0) {
                    return false;
                }
            }
        }
        for (Requirement requirement : rule.requirements) {
            if (!holds(state, requirement)) {
                return false;
            }
        }
        return true;
    }

    /** Makes a thing's first entry, unless that is past. Returns whether it did. */
    public boolean take(long[] state, int thing) {
        boolean fresh = isFresh(state, thing);
        if (fresh) {
            set(state, thing, 1);
            apply(state, firstEntries[thing]);
        }
        return fresh;
    }

    public void apply(long[] state, Rule rule) {
        take(state, rule.thing());
        apply(state, rule.effects);
    }

    /** Whether the effects of every entry leave the state as it is. */
    public boolean isIdle(long[] state, Rule rule) {
        for (Effect effect : rule.effects) {
            int value = get(state, effect.counter());
            if (effect.applyTo(value) != value) {
                return false;
            }
        }
        return true;
    }

    public void apply(long[] state, Effect... effects) {
        for (Effect effect : effects) {
            set(state, effect.counter(), effect.applyTo(get(state, effect.counter())));
        }
    }
}
