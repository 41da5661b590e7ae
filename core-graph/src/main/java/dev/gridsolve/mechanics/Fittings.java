package dev.gridsolve.mechanics;

import dev.gridsolve.spi.Fitting;
import dev.gridsolve.spi.Fitting.Role;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Tells keys and obstacles by their clauses, for the search for fixes. */
public final class Fittings {
    private Fittings() {}

    /**
     * A tile with these clauses.
     *
     * @param isGoal whether a win is about the tile itself, which must then stay
     */
    public static Fitting ofTile(String name, String noun, Behaviour behaviour, boolean isGoal) {
        return of(name, noun, isGoal ? Role.FIXTURE : role(behaviour), behaviour, false);
    }

    /** One clause in the rule of a room or door. */
    public static Fitting ofRule(Clause clause) {
        Behaviour behaviour = Behaviour.of(clause);
        return of(clause.text(), "rule '" + clause.text() + "'", role(behaviour), behaviour, true);
    }

    /** The items that the conditions name. */
    public static Set<String> itemsOf(List<Condition> wins) {
        Set<String> items = new HashSet<>();
        wins.forEach(win -> win.terms().forEach(term -> items.add(term.item())));
        return items;
    }

    private static Fitting of(String name, String noun, Role role, Behaviour behaviour, boolean isRule) {
        Set<String> gives = new HashSet<>();
        for (Clause.OfItem clause : behaviour.all(Clause.OfItem.class)) {
            if (!(clause instanceof Clause.Spends)) {
                gives.add(clause.item());
            }
        }
        return new Fitting(name, noun, role, Set.copyOf(Mechanics.reads(behaviour)), gives, isRule);
    }

    private static Role role(Behaviour behaviour) {
        if (behaviour.has(Clause.Needs.class)
                || behaviour.has(Clause.Spends.class)
                || behaviour.has(Clause.Kills.class)
                || behaviour.has(Clause.Once.class)
                || behaviour.moves()) {
            return Role.OBSTACLE;
        }
        return behaviour.has(Clause.OfItem.class) ? Role.KEY : Role.FIXTURE;
    }
}
