package dev.gridsolve.cli.format;

import com.google.inject.AbstractModule;

/** Binds the readers. */
public final class FormatModule extends AbstractModule {}
