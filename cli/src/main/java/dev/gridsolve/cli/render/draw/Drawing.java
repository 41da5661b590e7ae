package dev.gridsolve.cli.render.draw;

/** Something that can draw itself. */
@FunctionalInterface
public interface Drawing {
    void draw(Canvas canvas);
}
