package dev.gridsolve.tomb.errand;

/** Moves that win, and their cost. */
public record Route(long cost, String moves) {}
