package dev.gridsolve.cli.report;

import dev.gridsolve.cli.io.JsonLine;
import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.render.Pictures;
import dev.gridsolve.cli.render.Story;
import java.util.Optional;

/** What a command found out about one level. */
public interface Report {
    Status status();

    /** Whether it ran out of memory, and so might do better with the heap to itself. */
    default boolean starved() {
        return false;
    }

    JsonLine json();

    /** The result in a line, for a list of many levels. Users' text in it is not yet made printable. */
    String line();

    /** The whole result, in printable lines. */
    default String page(boolean colour) {
        return Terminal.printable(line()) + "\n";
    }

    /** What there is to draw. */
    default Optional<Story> story() {
        return Optional.empty();
    }

    default void draw(Pictures.Target picture) {
        story().ifPresent(picture::write);
    }
}
