package dev.gridsolve.search;

import com.google.inject.Injector;
import dev.gridsolve.tomb.LeakyGame;

/** Breaks the architecture on purpose, to show that its rules notice. */
public record LeakyCore(LeakyGame game, Injector injector) {}
