package dev.gridsolve.search;

import java.time.Duration;

/**
 * What one search took.
 *
 * @param expanded states whose edges were followed
 * @param stored states held at the end
 * @param elapsed wall-clock time
 */
public record Statistics(long expanded, long stored, Duration elapsed) {}
