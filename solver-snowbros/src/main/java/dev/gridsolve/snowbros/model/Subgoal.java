package dev.gridsolve.snowbros.model;

/** One player goes to an action's spot and does it. A route is a list of these, in the order in which they happen. */
public record Subgoal(int player, Action action) {}
