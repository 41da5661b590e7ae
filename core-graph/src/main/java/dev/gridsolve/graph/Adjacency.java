package dev.gridsolve.graph;

import static dev.gridsolve.graph.Digraph.NONE;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Numbers from 0, grouped by a key: such as arcs, by the node that they enter. A key's successors are its numbers. */
public final class Adjacency implements Digraph {
    private final int[] firsts;
    private final int[] members;

    private Adjacency(int[] firsts, int[] members) {
        this.firsts = firsts;
        this.members = members;
    }

    /** A stable counting sort. A number whose key is {@link #NONE} is left out. */
    public static Adjacency byKey(int[] keys, int keyLimit) {
        int[] firsts = new int[keyLimit + 1];
        for (int key : keys) {
            if (key != NONE) {
                firsts[key]++;
            }
        }
        for (int key = 0; key < keyLimit; key++) {
            firsts[key + 1] += firsts[key];
        }
        int[] members = new int[firsts[keyLimit]];
        for (int number = keys.length - 1; number >= 0; number--) {
            if (keys[number] != NONE) {
                members[--firsts[keys[number]]] = number;
            }
        }
        return new Adjacency(firsts, members);
    }

    @Override
    public int degree(int key) {
        return firsts[key + 1] - firsts[key];
    }

    @Override
    public int successor(int key, int index) {
        return members[firsts[key] + index];
    }

    public IntStream of(int key) {
        return Arrays.stream(members, firsts[key], firsts[key + 1]);
    }
}
