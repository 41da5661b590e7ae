package dev.gridsolve.cli.review;

import static dev.gridsolve.cli.render.file.Templates.escape;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.io.UsageException;
import dev.gridsolve.cli.render.Pictures;
import dev.gridsolve.cli.render.Story;
import dev.gridsolve.cli.render.file.Templates;
import dev.gridsolve.cli.report.Status;
import dev.gridsolve.text.Words;
import java.util.Base64;
import java.util.List;
import java.util.Map;

/** One HTML page for a whole run, failures first. It needs no other file. */
final class ReportPage {
    /** Levels are drawn until their pictures and replays have this many characters. */
    private static final long ROOM = 40_000_000;

    private static final int MOST_FINDINGS = 20;
    private static final int MOST_MOVES = 400;

    /** More failures than this are folded, so that their list can be taken in. */
    private static final int MOST_OPEN = 10;

    private long room = ROOM;

    private ReportPage() {}

    static String of(String title, List<TestCase> cases) {
        List<TestCase> failures = cases.stream().filter(TestCase::fails).toList();
        List<TestCase> passes = cases.stream().filter(level -> !level.fails()).toList();
        String all = Words.count(cases.size(), "level");
        ReportPage page = new ReportPage();
        String headline =
                failures.isEmpty() ? all + " passed" : Words.number(failures.size()) + " of " + all + " failed";
        String levels = page.section("Failed", failures, MOST_OPEN) + page.section("Passed", passes, 0);
        Map<String, String> parts =
                Map.of("title", escape(title), "colours", Templates.colours(), "headline", headline, "levels", levels);
        return new Templates(ReportPage.class).fill("report.html", parts);
    }

    private String section(String heading, List<TestCase> levels, int mostOpen) {
        StringBuilder html = new StringBuilder(levels.isEmpty() ? "" : "<h2>" + heading + "</h2>\n");
        for (int i = 0; i < levels.size(); i++) {
            html.append(level(levels.get(i), i < mostOpen));
        }
        return html.toString();
    }

    private String level(TestCase level, boolean isOpen) {
        Object badge = level.fails() ? level.findings().get(0).rule() : level.status();
        return "<details class=\"level " + (level.fails() ? "failed" : "passed") + "\"" + (isOpen ? " open" : "") + ">"
                + "<summary><span class=\"name\">" + escape(level.name()) + "</span><span class=\"badge\">" + badge
                + "</span></summary>"
                + (level.fails() ? findings(level.findings()) : paragraph(level.summary()))
                + figures(level) + "</details>\n";
    }

    private static String findings(List<Finding> findings) {
        String listed =
                findings.stream().limit(MOST_FINDINGS).map(ReportPage::finding).collect(joining());
        int rest = findings.size() - MOST_FINDINGS;
        return listed + (rest > 0 ? paragraph("… and " + Words.number(rest) + " more") : "");
    }

    private static String finding(Finding finding) {
        return "<p><code>" + text(finding.position().toString()) + "</code> " + text(finding.message()) + "</p>"
                + finding.fixes().stream()
                        .map(fix -> "<p><strong>Fix</strong> " + text(fix) + "</p>")
                        .collect(joining());
    }

    private String figures(TestCase level) {
        if (level.figures().isEmpty() || room < 0) {
            boolean isDrawable = level.status() != Status.INVALID && level.status() != Status.UNKNOWN;
            return isDrawable ? paragraph("The page has no room for more pictures; --render draws any level.") : "";
        }
        String figures = level.figures().get().get();
        room -= figures.length();
        return figures;
    }

    /** A level's picture, its moves and their replay. */
    static String figures(String name, Story told, Pictures pictures) {
        // The page has the name and the verdict as text already.
        Story story = new Story(
                "", "", told.backdrop(), told.links(), told.play(), told.moves(), told.stranded(), told.unreachable());
        String moves =
                story.moves().isEmpty() ? "" : paragraph("Moves: " + Ascii.truncate(story.moves(), MOST_MOVES, "…"));
        try {
            String picture = "<div class=\"picture\"><img alt=\"" + text(name) + "\" src=\"data:image/svg+xml;base64,"
                    + Base64.getEncoder()
                            .encodeToString(pictures.text(story, "svg").getBytes(UTF_8)) + "\"></div>";
            if (moves.isEmpty() || story.backdrop().graph().isPresent()) {
                return picture + moves;
            }
            // A template is inert, so a replay costs nothing until it is opened.
            return picture + moves
                    + "<details class=\"replay\"><summary>Replay</summary><template><iframe title=\"Replay\""
                    + " sandbox=\"allow-scripts\" srcdoc=\"" + escape(pictures.text(story, "html"))
                    + "\"></iframe></template></details>";
        } catch (UsageException noGraphviz) {
            return paragraph(String.valueOf(noGraphviz.getMessage())) + moves;
        }
    }

    private static String paragraph(String words) {
        return "<p>" + text(words) + "</p>";
    }

    private static String text(String words) {
        return escape(Terminal.printable(words));
    }
}
