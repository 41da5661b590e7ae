package dev.gridsolve.cli.render.file;

import com.google.inject.AbstractModule;
import com.google.inject.multibindings.Multibinder;
import dev.gridsolve.cli.render.Renderer;

/** Binds the picture formats. */
public final class RenderModule extends AbstractModule {
    @Override
    protected void configure() {
        Multibinder<Renderer> renderers = Multibinder.newSetBinder(binder(), Renderer.class);
        for (PictureFormat format : PictureFormat.values()) {
            renderers.addBinding().toInstance(format);
        }
    }
}
