package dev.gridsolve.cli.format;

import com.google.inject.AbstractModule;
import com.google.inject.multibindings.Multibinder;

/** Binds the formats. What none of them recognises is level text. */
public final class FormatModule extends AbstractModule {
    @Override
    protected void configure() {
        Multibinder<LevelFormat> formats = Multibinder.newSetBinder(binder(), LevelFormat.class);
        for (BuiltInFormat format : BuiltInFormat.values()) {
            formats.addBinding().toInstance(format);
        }
    }
}
