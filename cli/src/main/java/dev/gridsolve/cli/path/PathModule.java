package dev.gridsolve.cli.path;

import com.google.inject.AbstractModule;

/** Binds the {@code path} command. */
public final class PathModule extends AbstractModule {}
