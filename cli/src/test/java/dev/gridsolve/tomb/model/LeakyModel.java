package dev.gridsolve.tomb.model;

import dev.gridsolve.tomb.LeakyGame;

/** Breaks the architecture on purpose, to show that its rules notice. */
public record LeakyModel(LeakyGame game) {}
