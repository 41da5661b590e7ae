package dev.gridsolve.order.model;

import java.util.Arrays;

/** Lists of the groups that are cheapest to go to next. */
public final class NearestGroups {
    private NearestGroups() {}

    /** For each group, up to {@code count} others, nearest first. */
    public static int[][] of(Instance problem, int count) {
        int[][] distances = problem.groupCosts();
        int[][] nearest = new int[distances.length][];
        for (int group = 0; group < nearest.length; group++) {
            nearest[group] = least(distances[group], count);
        }
        return nearest;
    }

    /** For each group, the targets that are nearest there and back. */
    public static int[][] roundTrip(Instance problem, int count) {
        int[][] distances = problem.groupCosts();
        int[][] nearest = new int[distances.length][];
        int[] trips = new int[distances.length];
        trips[0] = Instance.FORBIDDEN;
        for (int group = 0; group < nearest.length; group++) {
            for (int other = 1; other < trips.length; other++) {
                long trip = (long) distances[group][other] + distances[other][group];
                trips[other] = (int) Math.min(trip, Instance.FORBIDDEN);
            }
            nearest[group] = least(trips, count);
        }
        return nearest;
    }

    /** The indices of the least distances that are not forbidden, in order. */
    private static int[] least(int[] distances, int count) {
        int[] indices = new int[count + 1];
        int found = 0;
        for (int index = 0; index < distances.length; index++) {
            if (distances[index] != Instance.FORBIDDEN) {
                int place = found;
                for (; place > 0 && distances[indices[place - 1]] > distances[index]; place--) {
                    indices[place] = indices[place - 1];
                }
                indices[place] = index;
                found = Math.min(found + 1, count);
            }
        }
        return Arrays.copyOf(indices, found);
    }
}
