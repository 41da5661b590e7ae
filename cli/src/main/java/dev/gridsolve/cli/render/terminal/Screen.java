package dev.gridsolve.cli.render.terminal;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.gridsolve.grid.Size;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The terminal's alternate screen. It never flickers, because it is never cleared: changed lines are overwritten. */
final class Screen implements AutoCloseable {
    /** Also hides the cursor, and cuts long lines short in place of wrapping them. */
    static final String ENTER = "\033[?1049h\033[?25l\033[?7l\033[2J";

    static final String LEAVE = "\033[0m\033[?7h\033[?25h\033[?1049l";

    private static final Size USUAL_SIZE = new Size(80, 24);

    private final PrintWriter out;
    private List<String> shown = List.of();

    Screen(PrintWriter out) {
        this.out = out;
        out.print(ENTER);
    }

    /** The size of the controlling terminal, which Java cannot ask for by itself. */
    static Size size() {
        try {
            Process stty = new ProcessBuilder("stty", "size")
                    .redirectInput(new File("/dev/tty"))
                    .start();
            Matcher size = Pattern.compile("([1-9]\\d{0,4}) ([1-9]\\d{0,4})\\s*")
                    .matcher(new String(stty.getInputStream().readAllBytes(), US_ASCII));
            return size.matches()
                    ? new Size(Integer.parseInt(size.group(2)), Integer.parseInt(size.group(1)))
                    : USUAL_SIZE;
        } catch (IOException e) {
            return USUAL_SIZE;
        }
    }

    /** Takes the same number of lines each time. */
    void show(List<String> lines) {
        StringBuilder changes = new StringBuilder();
        for (int row = 0; row < lines.size(); row++) {
            if (row >= shown.size() || !lines.get(row).equals(shown.get(row))) {
                changes.append("\033[").append(row + 1).append('H');
                changes.append(lines.get(row)).append("\033[K");
            }
        }
        shown = lines;
        out.print(changes);
        out.flush();
    }

    @Override
    public void close() {
        out.print(LEAVE);
        out.flush();
    }
}
