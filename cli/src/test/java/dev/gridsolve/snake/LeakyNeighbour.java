package dev.gridsolve.snake;

import dev.gridsolve.tomb.LeakyGame;

/** Breaks the architecture on purpose, to show that its rules notice. */
public record LeakyNeighbour(LeakyGame game) {}
