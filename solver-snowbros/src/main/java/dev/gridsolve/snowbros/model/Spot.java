package dev.gridsolve.snowbros.model;

import java.util.List;

/** A pose in which something can be done, or in which a player starts. A cell in mid-air can have several. */
public final class Spot {
    public final int pose;
    /** Nobody is here before this tick. */
    public final int earliest;

    public final List<Action> actions;
    /** The spots in the same cell with more left of the jump. */
    private final int[] stronger;

    Spot(int pose, int earliest, List<Action> actions, int[] stronger) {
        this.pose = pose;
        this.earliest = earliest;
        this.actions = actions;
        this.stronger = stronger;
    }

    /** Whether a stronger spot is at most so many ticks away, by a row of {@link World#from distances}. */
    public boolean outdone(int[] distances, int within) {
        for (int other : stronger) {
            if (distances[other] <= within) {
                return true;
            }
        }
        return false;
    }
}
