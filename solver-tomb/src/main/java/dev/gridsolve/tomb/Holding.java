package dev.gridsolve.tomb;

import dev.gridsolve.mechanics.Amount;
import dev.gridsolve.mechanics.ClauseParser;
import dev.gridsolve.mechanics.Condition;
import dev.gridsolve.text.Words;
import java.util.ArrayList;
import java.util.List;

/** A condition on the items in hand, for a {@link TombBuilder}. Immutable. */
public final class Holding {
    private final Condition condition;

    private Holding(List<Condition.Term> terms) {
        condition = new Condition(terms);
    }

    public static Holding some(String item) {
        return atLeast(1, item);
    }

    public static Holding atLeast(int count, String item) {
        return new Holding(List.of(new Condition.Term(count, amount(count, item).item())));
    }

    public static Holding none(String item) {
        return new Holding(List.of(new Condition.Term(0, amount(1, item).item())));
    }

    public Holding or(Holding other) {
        List<Condition.Term> terms = new ArrayList<>(condition.terms());
        terms.addAll(other.condition.terms());
        return new Holding(terms);
    }

    /** As a level writes it: {@code not alarm or 2 gem}. */
    @Override
    public String toString() {
        return condition.toString();
    }

    /** Lets through only what a level could say, so that an item's name cannot pass for a clause. */
    static Amount amount(int count, String item) {
        try {
            Amount amount = ClauseParser.amount(count + " " + item);
            if (amount.item().equalsIgnoreCase(item)) {
                return amount;
            }
        } catch (IllegalArgumentException e) {
            // Told below, in the caller's terms.
        }
        throw new IllegalArgumentException("there cannot be " + count + " of " + Words.quote(item)
                + ": a count is 1 to " + Words.number(ClauseParser.MAX_NUMBER)
                + ", and an item is one word that is no number or keyword");
    }
}
