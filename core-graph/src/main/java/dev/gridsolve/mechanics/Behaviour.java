package dev.gridsolve.mechanics;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** All that one tile, room or door does. */
public record Behaviour(List<Clause> clauses) {
    public static final Behaviour NONE = new Behaviour(List.of());

    public Behaviour {
        clauses = List.copyOf(clauses);
    }

    public static Behaviour of(Clause... clauses) {
        return new Behaviour(List.of(clauses));
    }

    /** Both at once. */
    public Behaviour and(Behaviour other) {
        List<Clause> both = new ArrayList<>(clauses);
        both.addAll(other.clauses);
        return new Behaviour(both);
    }

    public <C extends Clause> List<C> all(Class<C> kind) {
        List<C> found = new ArrayList<>(0);
        for (Clause clause : clauses) {
            if (kind.isInstance(clause)) {
                found.add(kind.cast(clause));
            }
        }
        return found;
    }

    public <C extends Clause> Optional<C> last(Class<C> kind) {
        List<C> found = all(kind);
        return found.isEmpty() ? Optional.empty() : Optional.of(found.get(found.size() - 1));
    }

    /** By index, since an iterator for each question is a tenth of all that a small check allocates. */
    public boolean has(Class<? extends Clause> kind) {
        for (int i = 0; i < clauses.size(); i++) {
            if (kind.isInstance(clauses.get(i))) {
                return true;
            }
        }
        return false;
    }

    /** What an entry costs. */
    public int cost() {
        return has(Clause.Cost.class) ? last(Clause.Cost.class).orElseThrow().cost() : 1;
    }

    /** Whether the first entry differs from later ones. */
    public boolean remembers() {
        return has(Clause.Gives.class) || has(Clause.Spends.class) || has(Clause.Once.class);
    }

    /** Whether an entry sets, clears or toggles something. */
    public boolean switches() {
        return has(Clause.Sets.class) || has(Clause.Clears.class) || has(Clause.Toggles.class);
    }

    /** Whether an entry goes on to another cell. */
    public boolean moves() {
        return has(Clause.Leads.class) || has(Clause.Carries.class) || has(Clause.Slides.class);
    }

    /** As a level writes it. */
    @Override
    public String toString() {
        return clauses.stream().map(Clause::text).collect(Collectors.joining(" "));
    }
}
