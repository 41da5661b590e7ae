package dev.gridsolve.cli.report;

import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.render.Story;
import dev.gridsolve.cli.render.film.Playthrough;
import dev.gridsolve.cli.render.terminal.TextMap;
import dev.gridsolve.text.Words;
import java.util.List;

/** The plain output for one level: a map, then labelled facts. */
public final class Page {
    private static final int LABEL_WIDTH = 9;
    private static final int MAX_MOVES_SHOWN = 400;
    private static final int MAX_STEPS_LISTED = 250;
    private static final String BOLD = "1";
    private static final List<String> COLOUR_BY_EXIT_CODE = List.of("1;32", "1;31", "1;31", "1;33");

    private final StringBuilder text = new StringBuilder();
    private final Playthrough playthrough;
    private final boolean colour;

    public Page(Story story, boolean colour) {
        this.colour = colour;
        playthrough = new Playthrough(story);
        text.append(styled(BOLD, story.title()))
                .append("\n\n")
                .append(TextMap.draw(playthrough, colour))
                .append('\n');
    }

    /** Left out if the value is empty. */
    public Page fact(String label, String value) {
        return value.isEmpty() ? this : row(label, Terminal.printable(value));
    }

    /** One value a line, under one label. */
    public Page facts(String label, List<String> values) {
        for (int i = 0; i < values.size(); i++) {
            fact(i == 0 ? label : "", values.get(i));
        }
        return this;
    }

    /** The story's events, each with the tick at which it happens. */
    public Page steps() {
        List<String> steps = playthrough.events().stream()
                .limit(MAX_STEPS_LISTED)
                .map(playthrough::describe)
                .toList();
        int rest = playthrough.eventCount() - steps.size();
        return facts("Steps", steps).fact("", rest == 0 ? "" : "… and " + Words.number(rest) + " more");
    }

    public Page result(Status status, String summary) {
        return row("Result", styled(COLOUR_BY_EXIT_CODE.get(status.exitCode()), summary));
    }

    public Page moves(String moves) {
        boolean whole = moves.length() <= MAX_MOVES_SHOWN;
        return fact("Moves", whole ? moves : moves.substring(0, MAX_MOVES_SHOWN) + "… (--json has them all)");
    }

    @Override
    public String toString() {
        return text.toString();
    }

    private Page row(String label, String printable) {
        text.append(labelled(label, printable));
        return this;
    }

    /** A line in the layout of a page's facts. */
    public static String labelled(String label, String printable) {
        return label + " ".repeat(LABEL_WIDTH - label.length()) + printable + "\n";
    }

    private String styled(String style, String words) {
        return colour ? "\033[" + style + "m" + Terminal.printable(words) + "\033[0m" : Terminal.printable(words);
    }
}
