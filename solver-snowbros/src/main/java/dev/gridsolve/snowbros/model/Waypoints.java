package dev.gridsolve.snowbros.model;

import dev.gridsolve.collect.IntList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * The spots at which a best route may stop, and distances between them that are never too long. Of a mid-air cell's
 * spots, one counts only if it is sometimes reached sooner than every stronger one.
 */
public final class Waypoints {
    public final Model model;
    /** The starts first. */
    public final int[] spots;

    private final World relaxed;
    private final List<List<Action>> removers = new ArrayList<>();

    public Waypoints(Model model) {
        this.model = model;
        relaxed = model.worlds.start().relaxed();
        BitSet included = new BitSet();
        IntList found = new IntList();
        // Where snowballs come into it, a stronger spot may be out of reach just when it is needed.
        for (int spot = 0; spot < (model.snowballs > 0 ? model.spots.size() : model.players); spot++) {
            included.set(spot);
            found.add(spot);
        }
        for (int next = 0; next < found.size(); next++) {
            int[] distances = relaxed.from(found.get(next));
            for (int to = included.nextClearBit(0); to < model.spots.size(); to = included.nextClearBit(to + 1)) {
                Spot spot = model.spots.get(to);
                if (distances[to] < World.FAR && !spot.outdone(distances, distances[to])) {
                    included.set(to);
                    found.add(to);
                }
            }
        }
        spots = found.toArray();
        for (List<Action> all : model.removers) {
            List<Action> kept = new ArrayList<>(all);
            kept.removeIf(action -> !included.get(action.spot));
            removers.add(kept);
        }
    }

    /** As {@link World#from}. */
    public int[] from(int spot) {
        return relaxed.from(spot);
    }

    /** The actions at waypoints that remove a piece. */
    public List<Action> removers(int piece) {
        return removers.get(piece);
    }

    /** The target that would add the longest detour to these actions; then the one with fewest removers. */
    public int farthest(BitSet targets, List<Action> route) {
        int farthest = -1;
        long greatest = Long.MIN_VALUE;
        for (int target = targets.nextSetBit(0); target >= 0; target = targets.nextSetBit(target + 1)) {
            long remoteness = (leastDetour(target, route) << Integer.SIZE)
                    - removers(target).size();
            if (remoteness > greatest) {
                greatest = remoteness;
                farthest = target;
            }
        }
        return farthest;
    }

    private long leastDetour(int target, List<Action> route) {
        int least = Integer.MAX_VALUE;
        for (Action action : removers(target)) {
            for (int i = 0, spot = 0; i <= route.size(); i++) {
                int next = i < route.size() ? route.get(i).spot : model.exitColumn();
                least = Math.min(least, from(spot)[action.spot] + from(action.spot)[next] - from(spot)[next]);
                spot = next;
            }
        }
        return least;
    }
}
