package dev.gridsolve.cli.render.terminal;

import dev.gridsolve.cli.io.UsageException;
import dev.gridsolve.cli.render.play.Control;
import dev.gridsolve.cli.render.play.Session;
import dev.gridsolve.grid.Size;
import java.io.IOError;
import java.io.IOException;
import java.util.Map;
import java.util.function.Predicate;
import org.jline.keymap.BindingReader;
import org.jline.keymap.KeyMap;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.utils.NonBlockingReader;

/** The terminal's keys, one at a time and without echo. Closing it puts the terminal back as it was. */
final class Keyboard implements AutoCloseable {
    /** An Esc that nothing follows within this time is the key, and not the start of a sequence. */
    private static final long ESCAPE_MILLIS = 100;

    private static final Map<Character, Control> ARROWS =
            Map.of('A', Control.UP, 'B', Control.DOWN, 'C', Control.RIGHT, 'D', Control.LEFT);

    private final Terminal terminal;
    private final BindingReader reader;
    /** Each binding returns whether the game goes on. */
    private final KeyMap<Predicate<Session>> keys = new KeyMap<>();

    Keyboard() {
        terminal = Screen.connect(false)
                .orElseThrow(() -> new UsageException(
                        "play needs a terminal for its input and its output; verify --moves replays moves"));
        terminal.enterRawMode();
        Attributes raw = terminal.getAttributes();
        raw.setLocalFlag(Attributes.LocalFlag.ISIG, false);
        terminal.setAttributes(raw);
        reader = new BindingReader(terminal.reader());
        bindKeys();
    }

    Size size() {
        return Screen.sizeOf(terminal);
    }

    /** Waits at most so long. The end of the input counts as a key. */
    boolean hasKey(long millis) {
        try {
            return reader.peekCharacter(millis) != NonBlockingReader.READ_EXPIRED;
        } catch (IOError hungUp) {
            return true;
        }
    }

    /** Hands the next key to the session. Returns false if it ends the game, or the terminal has gone. */
    boolean deliver(Session session) {
        try {
            Predicate<Session> key = reader.readBinding(keys);
            return key != null && key.test(session);
        } catch (IOError hungUp) {
            return false;
        }
    }

    @Override
    public void close() {
        try {
            terminal.close();
        } catch (IOException hungUp) {
            // There is no terminal left to restore.
        }
    }

    private void bindKeys() {
        keys.setAmbiguousTimeout(ESCAPE_MILLIS);
        Predicate<Session> typed = session -> {
            session.type(reader.getLastBinding().charAt(0));
            return true;
        };
        keys.bind(typed, KeyMap.range(" -~"));
        keys.setUnicode(typed);
        keys.setNomatch(session -> true);
        keys.bind(
                session -> {
                    skipSequence();
                    return true;
                },
                "\033[",
                "\033O");
        ARROWS.forEach((last, arrow) -> bind(arrow, "\033[" + last, "\033O" + last));
        bind(Control.ENTER, "\r", "\n");
        bind(Control.NEXT_PLAYER, "\t");
        bind(Control.UNDO, KeyMap.del(), "\b", KeyMap.ctrl('Z'));
        keys.bind(session -> false, "q", KeyMap.esc(), KeyMap.ctrl('C'), KeyMap.ctrl('D'));
    }

    /** The rest of a key that means nothing here, such as Home or Shift with an arrow, is not to be read as letters. */
    private void skipSequence() {
        int next;
        do {
            next = reader.readCharacter();
        } while (next >= ' ' && next < '@');
    }

    private void bind(Control control, String... sequences) {
        keys.bind(
                session -> {
                    session.press(control);
                    return true;
                },
                sequences);
    }
}
