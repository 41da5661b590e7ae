package dev.gridsolve.cli.plugin;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Enumeration;
import java.util.List;

/** Loads one plugin jar. Its own copies of libraries win over the host's; gridsolve's API is always shared. */
final class PluginLoader extends URLClassLoader {
    private static final List<String> SHARED = List.of("java.", "javax.", "dev.gridsolve.");

    PluginLoader(Path jar) throws IOException {
        super(String.valueOf(jar.getFileName()), new URL[] {jar.toUri().toURL()}, PluginLoader.class.getClassLoader());
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (SHARED.stream().anyMatch(name::startsWith) || findResource(name.replace('.', '/') + ".class") == null) {
            return super.loadClass(name, resolve);
        }
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            return loaded == null ? findClass(name) : loaded;
        }
    }

    /** The jar's alone, so that it offers only its own services. */
    @Override
    public Enumeration<URL> getResources(String name) throws IOException {
        return findResources(name);
    }
}
