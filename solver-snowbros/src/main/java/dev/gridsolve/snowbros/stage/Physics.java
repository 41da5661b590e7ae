package dev.gridsolve.snowbros.stage;

/**
 * How players and snowballs move.
 *
 * @param jump the rises of one jump
 * @param drift the sideways steps allowed in the air after each rise or fall
 * @param dropThrough whether a player can step down through a platform
 * @param chains whether a kicked thing rolls and sweeps others away
 */
public record Physics(int jump, int drift, boolean dropThrough, boolean chains) {}
