package dev.gridsolve.cli.render.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gridsolve.grid.Size;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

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

    /** The size of the terminal, which Java cannot ask for by itself. The level may have come down a pipe. */
    static Size size() {
        try (Terminal terminal = connect(true).orElse(null)) {
            return terminal == null ? USUAL_SIZE : sizeOf(terminal);
        } catch (IOException e) {
            return USUAL_SIZE;
        }
    }

    static Size sizeOf(Terminal terminal) {
        org.jline.terminal.Size size = terminal.getSize();
        return size.getColumns() > 0 && size.getRows() > 0 ? new Size(size.getColumns(), size.getRows()) : USUAL_SIZE;
    }

    /** Empty unless standard output is a terminal that can place its cursor, and so is standard input or may be piped. */
    static Optional<Terminal> connect(boolean mayBePiped) {
        try {
            return Optional.of(TerminalBuilder.builder()
                            .system(true)
                            .systemOutput(TerminalBuilder.SystemOutput.SysOut)
                            .devTty(mayBePiped)
                            .dumb(false)
                            .nativeSignals(false)
                            .graphemeCluster(false)
                            .encoding(UTF_8)
                            .build())
                    .filter(terminal -> !terminal.getType().startsWith(Terminal.TYPE_DUMB));
        } catch (IOException | IllegalStateException noTerminal) {
            return Optional.empty();
        }
    }

    /** A terminal that was resized shows who knows what. */
    void forget() {
        out.print("\033[2J");
        shown = List.of();
    }

    void show(List<String> lines) {
        StringBuilder changes = new StringBuilder();
        for (int row = 0; row < lines.size(); row++) {
            if (row >= shown.size() || !lines.get(row).equals(shown.get(row))) {
                changes.append("\033[").append(row + 1).append('H');
                changes.append(lines.get(row)).append("\033[K");
            }
        }
        if (lines.size() < shown.size()) {
            changes.append("\033[").append(lines.size() + 1).append("H\033[J");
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
