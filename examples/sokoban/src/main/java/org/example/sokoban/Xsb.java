package org.example.sokoban;

import dev.gridsolve.level.Excerpt;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Collections as they are published: boards, with titles, notes and solutions between them. */
final class Xsb {
    /** Anything between two walls counts, so that a mistyped glyph is an error and not the end of a board. */
    private static final Pattern ROW = Pattern.compile("[\\s\\d_-]*#.*#\\s*|[-_ #@+$*.\\d()|]*[-_#@+$*.)|]\\s*");

    /** A header or cells written apart: one level, in gridsolve's own text. */
    private static final Pattern OWN_TEXT = Pattern.compile("(?i)\\s*(legend|start)\\s*:.*|.*#[,;\t]#.*");

    private static final Pattern TITLE = Pattern.compile("(?i)(?:;|title:|(?=[^:]+$))(.*)");
    private static final Pattern RUN = Pattern.compile("(?<!\\d)(\\d{1,3})([^\\d(])");
    private static final Pattern GROUP = Pattern.compile("(\\d{0,2})\\(([^()]*)\\)");

    private Xsb() {}

    static List<Excerpt> boards(List<String> lines) {
        List<Excerpt> boards = new ArrayList<>();
        if (lines.stream().anyMatch(OWN_TEXT.asMatchPredicate())) {
            return boards;
        }
        String title = "";
        for (int at = 0; at < lines.size(); at++) {
            int first = at;
            while (at < lines.size() && ROW.matcher(lines.get(at)).matches()) {
                at++;
            }
            String rows = String.join("\n", lines.subList(first, at));
            String note = at < lines.size() ? lines.get(at).strip() : "";
            Matcher titled = TITLE.matcher(note);
            if (rows.contains("#")) {
                // A comment or a bare line names the board below it, and "Title:" the one just above.
                boolean below = titled.matches() && note.regionMatches(true, 0, "title:", 0, 6);
                boards.add(new Excerpt(
                        (below ? titled.group(1) : title).strip(),
                        first + 1,
                        expand(rows).replaceAll("\\|\\s*\n|\\|", "\n")));
                title = "";
            } else if (titled.matches()) {
                title = titled.group(1);
            }
        }
        return boards;
    }

    /** Undoes run-length encoding: {@code 3#} is {@code ###}, and {@code 2(ud)} is {@code udud}. */
    static String expand(String text) {
        return repeat(GROUP, repeat(RUN, text));
    }

    private static String repeat(Pattern counted, String text) {
        return counted.matcher(text)
                .replaceAll(run -> Matcher.quoteReplacement(
                        run.group(2).repeat(run.group(1).isEmpty() ? 1 : Integer.parseInt(run.group(1)))));
    }
}
