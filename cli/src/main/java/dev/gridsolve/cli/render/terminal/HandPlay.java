package dev.gridsolve.cli.render.terminal;

import dev.gridsolve.cli.io.Interruption;
import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.render.play.Playground;
import dev.gridsolve.cli.render.play.Session;
import dev.gridsolve.cli.render.play.Situation;
import dev.gridsolve.grid.Size;
import java.util.concurrent.atomic.AtomicBoolean;

/** Lets a person play in the terminal, and leaves the terminal as it was. */
public final class HandPlay {
    private static final long POLL_MILLIS = 40;

    private HandPlay() {}

    /** Returns how the game stood when they left it. */
    public static Situation play(Playground playground, Terminal terminal, Interruption interruption) {
        AtomicBoolean stale = new AtomicBoolean(true);
        PlayLayout layout = new PlayLayout(terminal.colour());
        try (Keyboard keyboard = new Keyboard();
                Screen screen = new Screen(terminal.out());
                Session session = new Session(playground, () -> stale.set(true))) {
            Size size = keyboard.size();
            char key = Keyboard.NONE;
            while (key != Keyboard.QUIT && !interruption.requested()) {
                if (key != Keyboard.NONE) {
                    session.press(key);
                    stale.set(true);
                }
                if (!size.equals(keyboard.size())) {
                    size = keyboard.size();
                    screen.forget();
                    stale.set(true);
                }
                if (stale.getAndSet(false)) {
                    screen.show(layout.lines(session.situation(), size));
                }
                key = keyboard.next(POLL_MILLIS);
            }
            return session.situation();
        }
    }
}
