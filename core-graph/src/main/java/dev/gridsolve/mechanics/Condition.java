package dev.gridsolve.mechanics;

import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;

/** Terms of which one must hold. With none, it never does. */
public record Condition(List<Term> terms) {
    public static final Condition NEVER = new Condition(List.of());

    /** At least so many of an item; or, with a count of zero, none of it. */
    public record Term(int count, String item) {
        public boolean isMet(int held) {
            return count == 0 ? held == 0 : held >= count;
        }

        @Override
        public String toString() {
            return count == 0 ? "not " + item : new Amount(count, item).toString();
        }
    }

    public Condition {
        terms = List.copyOf(terms);
    }

    public static Condition has(String item) {
        return new Condition(List.of(new Term(1, item)));
    }

    public boolean isMet(ToIntFunction<String> held) {
        for (Term term : terms) {
            if (term.isMet(held.applyAsInt(term.item()))) {
                return true;
            }
        }
        return false;
    }

    /** As a level writes it: {@code not alarm or 2 gem}. */
    @Override
    public String toString() {
        return terms.size() == 1
                ? terms.get(0).toString()
                : terms.stream().map(Term::toString).collect(Collectors.joining(" or "));
    }
}
