package dev.gridsolve.cli.render;

/** The level with its route, for plain output. */
public final class TextMap {
    private TextMap() {}

    /** Whole lines, safe to print. */
    public static String draw(Story story, boolean colour) {
        return story.backdrop().text();
    }
}
