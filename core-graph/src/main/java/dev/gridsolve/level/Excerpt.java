package dev.gridsolve.level;

/**
 * One level out of a file that may hold several.
 *
 * @param title what the file calls it, or empty; a {@code title} line in the text wins
 * @param line where the text starts in the file, from 1
 */
public record Excerpt(String title, int line, String text) {}
