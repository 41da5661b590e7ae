package dev.gridsolve.cli.render.draw;

import java.util.ArrayList;
import java.util.List;

/** How a line of text is set. */
public record TextStyle(double size, boolean bold, Colour colour, Anchor anchor) {
    /** The part of the line that stands at the given place. */
    public enum Anchor {
        START,
        MIDDLE,
        END
    }

    private static final double CAPITAL_HEIGHT = 0.71;
    private static final String ELLIPSIS = "…";

    public static TextStyle plain(double size, Colour colour) {
        return new TextStyle(size, false, colour, Anchor.START);
    }

    public static TextStyle bold(double size, Colour colour) {
        return new TextStyle(size, true, colour, Anchor.START);
    }

    public TextStyle anchored(Anchor anchor) {
        return new TextStyle(size, bold, colour, anchor);
    }

    public TextStyle centred() {
        return anchored(Anchor.MIDDLE);
    }

    public double width(String text) {
        return size * typeface().width(text);
    }

    /** The text, cut short with an ellipsis if it is wider than the room. */
    public String fit(String text, double room) {
        return width(text) <= room ? text : text.substring(0, fitting(text, room - width(ELLIPSIS))) + ELLIPSIS;
    }

    /** The text broken at spaces and slashes into lines, the last of which may be cut short. */
    public List<String> wrap(String text, double room, int maxLines) {
        List<String> lines = new ArrayList<>();
        String rest = text;
        while (lines.size() < maxLines - 1 && width(rest) > room) {
            int end = fitting(rest, room);
            int gap = Math.max(rest.lastIndexOf(' ', end), rest.lastIndexOf('/', end - 1) + 1);
            end = gap > 1 ? gap : end;
            lines.add(rest.substring(0, end));
            rest = rest.substring(end).stripLeading();
        }
        if (!rest.isEmpty()) {
            lines.add(fit(rest, room));
        }
        return lines;
    }

    Typeface typeface() {
        return bold ? Typeface.BOLD : Typeface.REGULAR;
    }

    double baseline(double middle) {
        return middle + size * CAPITAL_HEIGHT / 2;
    }

    /** The length of the longest start of the text that fits. */
    private int fitting(String text, double room) {
        int end = 0;
        double used = 0;
        while (end < text.length()) {
            int character = text.codePointAt(end);
            used += size * typeface().width(character);
            if (used > room) {
                break;
            }
            end += Character.charCount(character);
        }
        return end;
    }
}
