package dev.gridsolve.cli.render.terminal;

import com.google.common.base.Ascii;
import dev.gridsolve.cli.io.UsageException;
import dev.gridsolve.cli.render.play.Session;
import dev.gridsolve.grid.Size;
import java.io.IOException;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.utils.NonBlockingReader;

/** The terminal's keys, one at a time and without echo. Closing it puts the terminal back as it was. */
final class Keyboard implements AutoCloseable {
    /** No key, or one that means nothing here. */
    static final char NONE = 0;
    /** Any key that leaves the game, and the end of the input. */
    static final char QUIT = 'q';

    /** An Esc that nothing follows within this time is the key, and not the start of a sequence. */
    private static final long ESCAPE_MILLIS = 100;

    private final Terminal terminal;

    Keyboard() {
        terminal = Screen.connect(false)
                .orElseThrow(() -> new UsageException(
                        "play needs a terminal for its input and its output; verify --moves replays moves"));
        terminal.enterRawMode();
        Attributes raw = terminal.getAttributes();
        raw.setLocalFlag(Attributes.LocalFlag.ISIG, false);
        terminal.setAttributes(raw);
    }

    Size size() {
        return Screen.sizeOf(terminal);
    }

    /** Waits at most so long for a key, as {@link Session#press} takes it. */
    char next(long millis) {
        try {
            int key = terminal.reader().read(millis);
            return switch (key) {
                case NonBlockingReader.READ_EXPIRED -> NONE;
                case NonBlockingReader.EOF, Ascii.ETX, Ascii.EOT -> QUIT;
                case Ascii.ESC -> escaped(terminal.reader());
                default -> (char) key;
            };
        } catch (IOException hungUp) {
            return QUIT;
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

    /** All of a sequence is read, so that Home, or Shift with an arrow, is not taken for letters. */
    private static char escaped(NonBlockingReader reader) throws IOException {
        int opener = reader.read(ESCAPE_MILLIS);
        if (opener != '[' && opener != 'O') {
            return QUIT;
        }
        int last = reader.read();
        int arrow = "ABDC".indexOf(last);
        while (last >= ' ' && last < '@') {
            last = reader.read();
        }
        return arrow < 0 ? NONE : Session.ARROWS.charAt(arrow);
    }
}
