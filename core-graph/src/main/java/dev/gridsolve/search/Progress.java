package dev.gridsolve.search;

import java.time.Duration;

/**
 * How far a running computation has come.
 *
 * @param expanded the states expanded so far
 * @param elapsed the time since its budget started
 */
public record Progress(long expanded, Duration elapsed) {}
