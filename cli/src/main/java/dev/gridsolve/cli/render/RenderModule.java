package dev.gridsolve.cli.render;

import com.google.inject.AbstractModule;

/** Binds the renderers. */
public final class RenderModule extends AbstractModule {}
