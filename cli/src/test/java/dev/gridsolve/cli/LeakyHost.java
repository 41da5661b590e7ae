package dev.gridsolve.cli;

import dev.gridsolve.tomb.LeakyGame;
import java.awt.Color;

/** Breaks the architecture on purpose, to show that its rules notice. */
public record LeakyHost(LeakyGame game, Color colour) {}
