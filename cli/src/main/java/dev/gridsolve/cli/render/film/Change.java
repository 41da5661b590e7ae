package dev.gridsolve.cli.render.film;

/**
 * What differs between two frames, in figure numbers.
 *
 * @param slides this many of the first figures that have gone pair off with the first that have come, as one thing that
 *     moved
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and a film holds millions of these numbers.
public record Change(int[] gone, int[] come, int slides) {}
