package dev.gridsolve.cli.plugin;

import java.io.IOException;
import java.net.URL;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;

/** The host and every plugin jar as one class path, in which a game can look for services of its own. */
final class AllPlugins extends ClassLoader {
    private final List<PluginLoader> plugins;

    AllPlugins(List<PluginLoader> plugins) {
        super(AllPlugins.class.getClassLoader());
        this.plugins = List.copyOf(plugins);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        for (PluginLoader plugin : plugins) {
            if (plugin.findResource(name.replace('.', '/') + ".class") != null) {
                return plugin.loadClass(name);
            }
        }
        throw new ClassNotFoundException(name);
    }

    @Override
    protected Enumeration<URL> findResources(String name) throws IOException {
        List<URL> found = new ArrayList<>();
        for (PluginLoader plugin : plugins) {
            found.addAll(Collections.list(plugin.findResources(name)));
        }
        return Collections.enumeration(found);
    }
}
