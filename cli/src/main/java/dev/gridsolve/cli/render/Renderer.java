package dev.gridsolve.cli.render;

/** One picture format. Guice reflects on these at every start, so they name no AWT type in a signature. */
public interface Renderer {
    /** What its files' names end with, after the dot, in lower case. */
    String extension();

    byte[] render(Story story);

    byte[] render(Chart chart);
}
