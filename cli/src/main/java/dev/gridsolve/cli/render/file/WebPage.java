package dev.gridsolve.cli.render.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.html.HtmlEscapers;
import com.google.common.io.Resources;
import dev.gridsolve.cli.render.Story;
import dev.gridsolve.cli.render.art.Palette;
import dev.gridsolve.cli.render.draw.SvgCanvas;
import dev.gridsolve.cli.render.film.Film;
import dev.gridsolve.cli.render.film.Playthrough;
import dev.gridsolve.cli.render.film.Sampling;
import dev.gridsolve.cli.render.scene.BoardLabels;
import dev.gridsolve.cli.render.scene.BoardLayout;
import dev.gridsolve.cli.render.scene.Fixtures;
import dev.gridsolve.cli.render.scene.Ground;
import dev.gridsolve.cli.render.scene.Key;
import dev.gridsolve.cli.render.scene.StillPicture;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Fills in the page templates. The artwork arrives as SVG, and the script only moves it about. */
final class WebPage {
    private static final Pattern BLANK = Pattern.compile("\\{\\{(\\w+)}}");

    private WebPage() {}

    static String replay(Story story) {
        Playthrough playthrough = new Playthrough(story);
        BoardLayout layout = BoardLayout.of(playthrough.grid());
        SvgCanvas canvas = new SvgCanvas();
        Map<String, String> parts = new HashMap<>();
        parts.put("title", escape(story.title()));
        parts.put("caption", escape(story.caption()));
        parts.put("theme", theme(layout));
        parts.put("style", resource("replay.css"));
        parts.put("script", resource("replay.js"));
        parts.put("viewBox", "0 0 " + layout.width() + " " + layout.height());
        parts.put("svgDefaults", SvgCanvas.DEFAULTS);
        parts.put("ground", canvas.elements(new Ground(layout, story.links())));
        parts.put(
                "names",
                BoardLabels.of(layout).stream()
                        .map(name -> nameItem(name, layout))
                        .collect(joining()));
        parts.put("fixtures", canvas.elements(new Fixtures(story, layout)));
        parts.put("film", FilmData.pack(Film.of(playthrough, Sampling.INTERACTIVE), layout, canvas));
        parts.put(
                "key",
                Key.ofFilm(playthrough).stream()
                        .map(entry -> keyItem(entry, canvas))
                        .collect(joining()));
        parts.put(
                "findings",
                StillPicture.findings(story).stream()
                        .map(line -> "<li>" + escape(line) + "</li>")
                        .collect(joining()));
        parts.put("definitions", canvas.definitions());
        return fill("replay.html", parts);
    }

    static String still(String svg, String title) {
        return fill("still.html", Map.of("title", escape(title), "paper", Palette.PAPER.hex(), "picture", svg));
    }

    private static String theme(BoardLayout layout) {
        return "--paper: " + Palette.PAPER.hex() + "; --ink: " + Palette.INK.hex() + "; --faint-ink: "
                + Palette.FAINT_INK.hex() + "; --rule: " + Palette.RULE.hex() + "; --accent: " + Palette.ACCENT.hex()
                + "; --width: " + layout.width() + "; --height: " + layout.height() + ";";
    }

    /** As HTML over the board, so that it does not shrink with it. */
    private static String nameItem(BoardLabels.Name name, BoardLayout layout) {
        return String.format(
                Locale.ROOT,
                "<span style=\"left:%.3f%%;top:%.3f%%;max-width:%.3f%%\">%s</span>",
                100 * name.x() / layout.width(),
                100 * name.y() / layout.height(),
                100 * name.room() / layout.width(),
                escape(name.text()));
    }

    private static String keyItem(Key.Entry entry, SvgCanvas canvas) {
        return "<li><svg viewBox=\"0 0 100 100\" " + SvgCanvas.DEFAULTS + ">" + canvas.elements(entry.stamp())
                + "</svg>" + escape(entry.meaning()) + "</li>";
    }

    /** In one pass, so that users' text is never searched for blanks. */
    private static String fill(String template, Map<String, String> parts) {
        return BLANK.matcher(resource(template))
                .replaceAll(blank -> Matcher.quoteReplacement(requireNonNull(parts.get(blank.group(1)))));
    }

    private static String resource(String name) {
        try {
            return Resources.toString(Resources.getResource(WebPage.class, name), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String escape(String text) {
        return HtmlEscapers.htmlEscaper().escape(text);
    }
}
