package dev.gridsolve.tomb.subgoal;

/** Moves that win, and their cost. */
public record Route(long cost, String moves) {}
