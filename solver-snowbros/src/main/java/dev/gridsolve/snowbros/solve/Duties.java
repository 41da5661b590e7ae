package dev.gridsolve.snowbros.solve;

import dev.gridsolve.snowbros.model.Action;
import dev.gridsolve.snowbros.model.Model;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/**
 * What a route must do: one action out of each of several sets that share none, and none of the banned actions.
 * Immutable.
 *
 * @param otherThreats the least that the threats cost which no duty carries
 */
record Duties(List<Duty> all, BitSet banned, long otherThreats) {
    /**
     * Actions of which one must be done, in the order of their ids.
     *
     * @param threat what each tick costs extra until then
     */
    record Duty(List<Action> actions, int threat) {}

    /** Removing a target is a duty of every route. Those with few removers are kept, while they share none. */
    static Duties of(Stops stops) {
        Model model = stops.model;
        List<Integer> targets = new ArrayList<>();
        for (int target = model.snowballs; target < model.targetsEnd; target++) {
            targets.add(target);
        }
        if (model.hasSweeps()) {
            targets.sort(
                    Comparator.comparingInt(target -> stops.removers(target).size()));
        }
        List<Duty> duties = new ArrayList<>();
        BitSet taken = new BitSet();
        long otherThreats = 0;
        for (int target : targets) {
            BitSet removers = idsOf(stops.removers(target));
            boolean apart = !removers.intersects(taken);
            int carried = apart && model.players == 1 ? model.threats[target] : 0;
            if (apart) {
                taken.or(removers);
                duties.add(new Duty(stops.removers(target), carried));
            }
            otherThreats += (model.threats[target] - carried) * QuickBound.earliestRemoval(model, target);
        }
        return new Duties(duties, new BitSet(), otherThreats);
    }

    boolean isPossible() {
        return all.stream().noneMatch(duty -> duty.actions().isEmpty());
    }

    /** The same for the routes that do none of these actions. */
    Duties without(List<Action> actions) {
        BitSet wider = idsOf(actions);
        wider.or(banned);
        List<Duty> narrowed = new ArrayList<>();
        for (Duty duty : all) {
            List<Action> allowed = select(duty.actions(), wider, false);
            narrowed.add(allowed.size() == duty.actions().size() ? duty : new Duty(allowed, duty.threat()));
        }
        return new Duties(narrowed, wider, otherThreats);
    }

    /**
     * Splits the routes that also do one of these actions into cases: it is the one that serves this duty, or else that
     * duty, or else none. For duties without threat.
     */
    List<Duties> alsoOneOf(List<Action> actions) {
        BitSet ids = idsOf(actions);
        List<Duties> cases = new ArrayList<>();
        Duties rest = this;
        for (int i = 0; i < all.size(); i++) {
            List<Action> shared = select(all.get(i).actions(), ids, true);
            if (!shared.isEmpty()) {
                List<Duty> narrowed = new ArrayList<>(rest.all);
                narrowed.set(i, new Duty(shared, 0));
                cases.add(new Duties(narrowed, rest.banned, otherThreats));
                rest = rest.without(shared);
            }
        }
        List<Duty> extended = new ArrayList<>(rest.all);
        extended.add(new Duty(select(actions, rest.banned, false), 0));
        cases.add(new Duties(extended, rest.banned, otherThreats));
        return cases;
    }

    private static BitSet idsOf(List<Action> actions) {
        BitSet ids = new BitSet();
        for (Action action : actions) {
            ids.set(action.id);
        }
        return ids;
    }

    private static List<Action> select(List<Action> actions, BitSet ids, boolean among) {
        List<Action> selected = new ArrayList<>();
        for (Action action : actions) {
            if (ids.get(action.id) == among) {
                selected.add(action);
            }
        }
        return selected;
    }
}
