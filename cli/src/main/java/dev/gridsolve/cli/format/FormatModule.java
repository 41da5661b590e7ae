package dev.gridsolve.cli.format;

import com.google.inject.AbstractModule;
import com.google.inject.multibindings.Multibinder;

/** Binds the formats, in the order in which they are asked. What none of them recognises is level text. */
public final class FormatModule extends AbstractModule {
    @Override
    protected void configure() {
        Multibinder<LevelFormat> formats = Multibinder.newSetBinder(binder(), LevelFormat.class);
        formats.addBinding().toInstance(new DotFormat());
        formats.addBinding().toInstance(new LdtkFormat());
        formats.addBinding().toInstance(new TiledWorldFormat());
        formats.addBinding().toInstance(new JsonLinesFormat());
        formats.addBinding().toInstance(new JsonObjectFormat());
        formats.addBinding().toInstance(new TmxFormat());
    }
}
