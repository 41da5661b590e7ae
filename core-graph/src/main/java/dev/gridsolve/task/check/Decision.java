package dev.gridsolve.task.check;

/** A player takes an arc that leaves their {@linkplain Zones zone}. */
record Decision(int player, int arc) {}
