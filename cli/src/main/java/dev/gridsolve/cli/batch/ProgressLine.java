package dev.gridsolve.cli.batch;

import dev.gridsolve.cli.io.Terminal;
import java.time.Duration;
import java.util.Locale;

/** Tells on standard error that long work is alive: one line rewritten on a screen, an occasional line in a log. */
final class ProgressLine {
    private static final Duration QUIET_START = Duration.ofSeconds(1);
    private static final Duration LOG_INTERVAL = Duration.ofSeconds(10);
    private static final String ERASE_LINE = "\r\033[K";

    private final Terminal terminal;
    private Duration due = QUIET_START;
    private boolean onScreen;

    ProgressLine(Terminal terminal) {
        this.terminal = terminal;
    }

    void show(Duration elapsed, long done, long expanded) {
        if (elapsed.compareTo(due) < 0) {
            return;
        }
        String line =
                String.format(Locale.ROOT, "working: %d s, %,d done, %,d states", elapsed.toSeconds(), done, expanded);
        if (terminal.errIsScreen()) {
            terminal.err().append(ERASE_LINE).append(line).flush();
            onScreen = true;
        } else {
            terminal.complain(line);
            due = elapsed.plus(LOG_INTERVAL);
        }
    }

    /** Makes way for other output. */
    void erase() {
        if (onScreen) {
            terminal.err().append(ERASE_LINE).flush();
            onScreen = false;
        }
    }
}
