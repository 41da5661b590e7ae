package dev.gridsolve.tomb.model;

import dev.gridsolve.mechanics.Behaviour;
import dev.gridsolve.mechanics.Clause;
import dev.gridsolve.mechanics.Condition;
import java.util.ArrayList;
import java.util.List;

/**
 * A behaviour summed up, as far as that can be done in one verb and one item. Built-in tiles are summed up once.
 *
 * @param item empty for {@link Verb#NONE} and {@link Verb#OTHER}
 */
record Purpose(Behaviour behaviour, int cost, Verb verb, String item) {
    static final Purpose FLOOR = of(Behaviour.NONE);

    /** What a tile does, besides costing something. */
    enum Verb {
        NONE,
        /** One, for each cell. */
        GIVES,
        /** Several, or one for a wide thing. */
        GIVES_IN_BULK,
        /** One is enough. */
        NEEDS,
        /** One, for each cell. */
        SPENDS,
        OTHER
    }

    static Purpose of(Behaviour behaviour) {
        List<Clause> effects = new ArrayList<>(1);
        for (Clause clause : behaviour.clauses()) {
            if (!(clause instanceof Clause.Cost || clause instanceof Clause.Joined)) {
                effects.add(clause);
            }
        }
        Clause only = effects.size() == 1 ? effects.get(0) : null;
        boolean wide = behaviour.has(Clause.Joined.class);
        int cost = behaviour.cost();
        if (only instanceof Clause.Gives gives) {
            Verb verb = gives.count() > 1 || wide ? Verb.GIVES_IN_BULK : Verb.GIVES;
            return new Purpose(behaviour, cost, verb, gives.item());
        }
        if (only instanceof Clause.Needs needs && asksForOne(needs.condition())) {
            return new Purpose(
                    behaviour,
                    cost,
                    Verb.NEEDS,
                    needs.condition().terms().get(0).item());
        }
        if (only instanceof Clause.Spends spends && spends.count() == 1 && !wide) {
            return new Purpose(behaviour, cost, Verb.SPENDS, spends.item());
        }
        return new Purpose(behaviour, cost, effects.isEmpty() ? Verb.NONE : Verb.OTHER, "");
    }

    static boolean asksForOne(Condition condition) {
        return condition.terms().size() == 1 && condition.terms().get(0).count() == 1;
    }
}
