package dev.gridsolve.task;

import dev.gridsolve.collect.IntList;

/** The moves of a play, each as a player and the arc that they take first. */
public final class Walk {
    private final IntList players = new IntList();
    private final IntList arcs = new IntList();

    public void add(int player, int arc) {
        players.add(player);
        arcs.add(arc);
    }

    public void addAll(int player, IntList more) {
        for (int i = 0; i < more.size(); i++) {
            add(player, more.get(i));
        }
    }

    public void addAll(Walk more) {
        for (int i = 0; i < more.length(); i++) {
            add(more.player(i), more.arc(i));
        }
    }

    public int length() {
        return arcs.size();
    }

    public int player(int index) {
        return players.get(index);
    }

    public int arc(int index) {
        return arcs.get(index);
    }

    /** Keeps only the first so many moves. */
    public void truncate(int length) {
        players.truncate(length);
        arcs.truncate(length);
    }

    /** The state after the first so many moves. */
    public long[] play(Task task, int length) {
        long[] state = task.start();
        for (int i = 0; i < length; i++) {
            task.move(state, player(i), arc(i));
        }
        return state;
    }

    public long cost(Task task) {
        long[] state = task.start();
        long cost = 0;
        for (int i = 0; i < length(); i++) {
            cost += task.move(state, player(i), arc(i));
        }
        return cost;
    }
}
