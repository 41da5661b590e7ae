package dev.gridsolve.cli.render.film;

import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.spi.Event;

/** An event with its number, counted from 1 as in the list under a solution, and the tick at which it happens. */
public record NumberedEvent(int number, int tick, int player, Event event) {
    public String text() {
        return Terminal.printable(event.text());
    }
}
