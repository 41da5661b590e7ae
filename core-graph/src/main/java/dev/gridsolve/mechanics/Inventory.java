package dev.gridsolve.mechanics;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToIntFunction;

/**
 * The items in hand, for a game's plain rules: the clauses as they are written, with nothing compiled. No solver uses
 * it, so that a replay can catch a solver's mistake. Immutable.
 */
public final class Inventory {
    private final SortedMap<String, Integer> counts;

    private Inventory(SortedMap<String, Integer> counts) {
        counts.values().removeIf(count -> count == 0);
        this.counts = counts;
    }

    public static Inventory of(List<Amount> amounts) {
        SortedMap<String, Integer> counts = new TreeMap<>();
        amounts.forEach(amount -> counts.merge(amount.item(), amount.count(), Integer::sum));
        return new Inventory(counts);
    }

    public int count(String item) {
        return counts.getOrDefault(item, 0);
    }

    /** All that is held, by name. */
    public List<Amount> amounts() {
        return counts.entrySet().stream()
                .map(entry -> new Amount(entry.getValue(), entry.getKey()))
                .toList();
    }

    /** For a player to read: "key a", "2 small-key". */
    public List<String> describe() {
        return amounts().stream()
                .map(held -> held.item().length() == 1 ? new Amount(held.count(), "key " + held.item()) : held)
                .map(Amount::toString)
                .toList();
    }

    /**
     * Why a thing refuses a step, as the rest of a sentence about it: "needs 2 gem".
     *
     * @param first whether it has never been entered
     * @param held each item's count, plates included
     */
    public static Optional<String> refusal(Behaviour thing, boolean first, ToIntFunction<String> held) {
        if (!first && thing.has(Clause.Once.class)) {
            return Optional.of("can be entered only once");
        }
        for (Clause.Needs needs : thing.all(Clause.Needs.class)) {
            if (!needs.condition().isMet(held)) {
                return Optional.of(needs.text());
            }
        }
        if (!first || !thing.has(Clause.Spends.class)) {
            return Optional.empty();
        }
        Map<String, Integer> price = new TreeMap<>();
        for (Clause.Spends spends : thing.all(Clause.Spends.class)) {
            int total = price.merge(spends.item(), spends.count(), Integer::sum);
            if (held.applyAsInt(spends.item()) < total) {
                return Optional.of("needs " + new Amount(total, spends.item()));
            }
        }
        return Optional.empty();
    }

    /** Whether entering the thing is a lost life. */
    public static boolean kills(Behaviour thing, ToIntFunction<String> held) {
        return thing.all(Clause.Kills.class).stream()
                .anyMatch(kills -> !kills.unless().isMet(held));
    }

    /** What is held after entering a thing that does not refuse the step. */
    public Inventory after(Behaviour thing, boolean first) {
        if (!(first && thing.remembers()) && !thing.switches()) {
            return this;
        }
        SortedMap<String, Integer> next = new TreeMap<>(counts);
        if (first) {
            thing.all(Clause.Spends.class).forEach(spends -> next.merge(spends.item(), -spends.count(), Integer::sum));
            thing.all(Clause.Gives.class).forEach(gives -> next.merge(gives.item(), gives.count(), Integer::sum));
        }
        thing.all(Clause.Sets.class).forEach(sets -> next.put(sets.item(), 1));
        thing.all(Clause.Clears.class).forEach(clears -> next.remove(clears.item()));
        thing.all(Clause.Toggles.class)
                .forEach(toggles -> next.put(toggles.item(), next.getOrDefault(toggles.item(), 0) == 0 ? 1 : 0));
        return new Inventory(next);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Inventory inventory && counts.equals(inventory.counts);
    }

    @Override
    public int hashCode() {
        return counts.hashCode();
    }
}
