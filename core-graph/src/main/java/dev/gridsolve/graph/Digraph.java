package dev.gridsolve.graph;

/** A directed graph whose nodes are numbers from 0. It need not be stored: a grid can answer from its cells. */
public interface Digraph {
    /** No node, or no arc. */
    int NONE = -1;

    /** How many ways out of the node there are to try. */
    int degree(int node);

    /** Where one of those ways leads, or {@link #NONE} if it is shut. */
    int successor(int node, int way);
}
