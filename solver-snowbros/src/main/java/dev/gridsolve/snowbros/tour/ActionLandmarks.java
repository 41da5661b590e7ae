package dev.gridsolve.snowbros.tour;

import dev.gridsolve.snowbros.model.Action;
import dev.gridsolve.snowbros.model.Model;
import dev.gridsolve.snowbros.model.Waypoints;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/**
 * What a route must do: one action out of each of several disjunctive action landmarks that share none (Helmert and
 * Domshlak 2009), and none of the banned actions. Immutable.
 *
 * @param otherThreats the least that the threats cost which no landmark carries
 */
public record ActionLandmarks(List<Landmark> all, BitSet banned, long otherThreats) {
    /**
     * Actions of which one must be done, in the order of their ids.
     *
     * @param threat what each tick costs extra until then
     */
    public record Landmark(List<Action> actions, int threat) {}

    /** Removing a target is a landmark of every route. Those with few removers are kept, while they share none. */
    public static ActionLandmarks of(Waypoints waypoints) {
        Model model = waypoints.model;
        List<Integer> targets = new ArrayList<>(model.targets().stream().boxed().toList());
        if (model.hasSweeps()) {
            targets.sort(
                    Comparator.comparingInt(target -> waypoints.removers(target).size()));
        }
        List<Landmark> landmarks = new ArrayList<>();
        BitSet taken = new BitSet();
        long otherThreats = 0;
        for (int target : targets) {
            BitSet removers = idsOf(waypoints.removers(target));
            boolean apart = !removers.intersects(taken);
            int carried = apart && model.players == 1 ? model.threats[target] : 0;
            if (apart) {
                taken.or(removers);
                landmarks.add(new Landmark(waypoints.removers(target), carried));
            }
            otherThreats += (model.threats[target] - carried) * model.earliestRemoval(target);
        }
        return new ActionLandmarks(landmarks, new BitSet(), otherThreats);
    }

    boolean isPossible() {
        return all.stream().noneMatch(landmark -> landmark.actions().isEmpty());
    }

    /** The same for the routes that do none of these actions. */
    ActionLandmarks without(List<Action> actions) {
        BitSet wider = idsOf(actions);
        wider.or(banned);
        List<Landmark> narrowed = new ArrayList<>();
        for (Landmark landmark : all) {
            List<Action> allowed = select(landmark.actions(), wider, false);
            narrowed.add(
                    allowed.size() == landmark.actions().size() ? landmark : new Landmark(allowed, landmark.threat()));
        }
        return new ActionLandmarks(narrowed, wider, otherThreats);
    }

    /**
     * Splits the routes that also do one of these actions into cases: it is the one that serves this landmark, or else
     * that landmark, or else none. For landmarks without threat.
     */
    List<ActionLandmarks> alsoOneOf(List<Action> actions) {
        BitSet ids = idsOf(actions);
        List<ActionLandmarks> cases = new ArrayList<>();
        ActionLandmarks rest = this;
        for (int i = 0; i < all.size(); i++) {
            List<Action> shared = select(all.get(i).actions(), ids, true);
            if (!shared.isEmpty()) {
                List<Landmark> narrowed = new ArrayList<>(rest.all);
                narrowed.set(i, new Landmark(shared, 0));
                cases.add(new ActionLandmarks(narrowed, rest.banned, otherThreats));
                rest = rest.without(shared);
            }
        }
        List<Landmark> extended = new ArrayList<>(rest.all);
        extended.add(new Landmark(select(actions, rest.banned, false), 0));
        cases.add(new ActionLandmarks(extended, rest.banned, otherThreats));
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
        return actions.stream().filter(action -> ids.get(action.id) == among).toList();
    }
}
