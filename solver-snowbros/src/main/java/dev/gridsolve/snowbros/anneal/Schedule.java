package dev.gridsolve.snowbros.anneal;

import dev.gridsolve.snowbros.model.Action;
import dev.gridsolve.snowbros.model.Model;
import dev.gridsolve.snowbros.model.Subgoal;
import dev.gridsolve.snowbros.model.World;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** A list of subgoals for each player, to be edited and then {@linkplain #play played} to see what it is worth. */
final class Schedule {
    /** The tick at which a piece goes that stays. */
    static final int NEVER = Integer.MAX_VALUE;

    /** By player: the ids of the actions, in order. */
    final int[][] subgoals;

    final int[] counts;

    // What playing found. By player and subgoal: its tick, and the threat that it removes.
    final int[][] ticks;
    final int[][] reliefs;
    /** By player: the tick of the last move. */
    final int[] ends;
    /** By piece. */
    final int[] removedAt;

    int lastTick;
    long cost;
    /** The targets that stay, and the players who reach no exit. */
    int failures;

    private final Model model;
    private final Action[] actions;
    // By player, while playing.
    private final int[] read;
    private final int[] written;
    private final int[] spots;
    private final int[] arrivals;
    /** The world as it was at the player's last subgoal. */
    private final World[] worldsLeft;

    private World world;
    private int lastChange;

    Schedule(Model model) {
        this.model = model;
        actions = model.actions.toArray(new Action[0]);
        int capacity = model.pieces.size() + 1;
        subgoals = new int[model.players][capacity];
        ticks = new int[model.players][capacity];
        reliefs = new int[model.players][capacity];
        removedAt = new int[model.pieces.size()];
        counts = new int[model.players];
        ends = new int[model.players];
        read = new int[model.players];
        written = new int[model.players];
        spots = new int[model.players];
        arrivals = new int[model.players];
        worldsLeft = new World[model.players];
        world = model.worlds.start();
    }

    void set(List<Subgoal> route) {
        Arrays.fill(counts, 0);
        for (Subgoal subgoal : route) {
            subgoals[subgoal.player()][counts[subgoal.player()]++] = subgoal.action().id;
        }
    }

    /** Copies the subgoals alone. */
    void set(Schedule other) {
        for (int player = 0; player < counts.length; player++) {
            counts[player] = other.counts[player];
            System.arraycopy(other.subgoals[player], 0, subgoals[player], 0, counts[player]);
        }
    }

    /** The subgoals as they were played, in the order in which they happen. */
    List<Subgoal> route() {
        SortedMap<Long, Subgoal> byTurn = new TreeMap<>();
        for (int player = 0; player < counts.length; player++) {
            for (int index = 0; index < counts[player]; index++) {
                long turn = (long) ticks[player][index] * counts.length + player;
                byTurn.put(turn, new Subgoal(player, actions[subgoals[player][index]]));
            }
        }
        return List.copyOf(byTurn.values());
    }

    int size() {
        int size = 0;
        for (int count : counts) {
            size += count;
        }
        return size;
    }

    /** Where a player is before a subgoal. */
    int spotBefore(int player, int index) {
        return index == 0 ? player : actions[subgoals[player][index - 1]].spot;
    }

    /** Where a subgoal is, as a column of distances; after the last comes the exit. */
    int spotAt(int player, int index) {
        return index == counts[player] ? model.exitColumn() : actions[subgoals[player][index]].spot;
    }

    void insert(int player, int index, int[] ids, int length) {
        System.arraycopy(subgoals[player], index, subgoals[player], index + length, counts[player] - index);
        System.arraycopy(ids, 0, subgoals[player], index, length);
        counts[player] += length;
    }

    /** Moves the subgoals from one index up to another into an array. */
    void cut(int player, int from, int to, int[] into) {
        System.arraycopy(subgoals[player], from, into, 0, to - from);
        System.arraycopy(subgoals[player], to, subgoals[player], from, counts[player] - to);
        counts[player] -= to - from;
    }

    /** Runs the subgoals, the earliest first, and strikes out those that turn out to be impossible. */
    void play() {
        Arrays.fill(removedAt, NEVER);
        Arrays.fill(read, 0);
        Arrays.fill(written, 0);
        Arrays.fill(ends, 0);
        for (int player = 0; player < spots.length; player++) {
            spots[player] = player;
        }
        cost = 0;
        failures = model.targetCount();
        world = model.worlds.start();
        Arrays.fill(worldsLeft, world);
        lastChange = 0;
        int now = 0;
        for (int last = counts.length - 1; (last = nextToAct(now, last)) >= 0; ) {
            now = arrivals[last];
            Action action = actions[subgoals[last][read[last]++]];
            run(last, action, now);
            if (world.changedBy(action)) {
                world = world.after(action);
                lastChange = now;
            }
            worldsLeft[last] = world;
        }
        finish();
    }

    private int nextToAct(int now, int last) {
        int first = -1;
        for (int player = 0; player < counts.length; player++) {
            int arrival = nextArrival(player);
            arrivals[player] = Math.max(arrival, player > last ? now : now + 1);
            if (arrival != NEVER && (first < 0 || arrivals[player] < arrivals[first])) {
                first = player;
            }
        }
        return first;
    }

    private int nextArrival(int player) {
        for (; read[player] < counts[player]; read[player]++) {
            Action action = actions[subgoals[player][read[player]]];
            if (removedAt[action.piece] == NEVER && (action.blocker < 0 || removedAt[action.blocker] != NEVER)) {
                int arrival = arrivalAt(player, action.spot);
                if (arrival < World.FAR) {
                    return arrival + action.ticks;
                }
            }
        }
        return NEVER;
    }

    /** Snowballs that others have kicked meanwhile are either waited for or kept away from. */
    private int arrivalAt(int player, int column) {
        int distance = world.from(spots[player])[column];
        if (lastChange < ends[player] || model.walksAreIndependent()) {
            return ends[player] + distance;
        }
        int wayRound = world.safelySince(worldsLeft[player]).from(spots[player])[column];
        return Math.min(lastChange + distance, ends[player] + wayRound);
    }

    private void run(int player, Action action, int tick) {
        int relief = 0;
        for (int piece : action.removes) {
            if (removedAt[piece] == NEVER) {
                removedAt[piece] = tick;
                relief += model.threats[piece];
                failures -= model.isTarget(piece) ? 1 : 0;
            }
        }
        cost += (long) relief * tick;
        int index = written[player]++;
        subgoals[player][index] = action.id;
        ticks[player][index] = tick;
        reliefs[player][index] = relief;
        spots[player] = action.spot;
        ends[player] = tick;
    }

    private void finish() {
        lastTick = 0;
        for (int player = 0; player < counts.length; player++) {
            counts[player] = written[player];
            int arrival = model.hasExits() ? arrivalAt(player, model.exitColumn()) : ends[player];
            if (arrival >= World.FAR) {
                failures++;
            } else {
                ends[player] = arrival;
            }
            lastTick = Math.max(lastTick, ends[player]);
        }
        cost += lastTick;
    }
}
