package dev.gridsolve.cli.render.file;

import static dev.gridsolve.cli.render.file.Templates.escape;
import static java.util.stream.Collectors.joining;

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
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/** Fills in the page templates. The artwork arrives as SVG, and the script only moves it about. */
final class WebPage {
    private static final Templates TEMPLATES = new Templates(WebPage.class);

    private WebPage() {}

    static String replay(Story story) {
        Playthrough playthrough = new Playthrough(story);
        BoardLayout layout = BoardLayout.of(playthrough.grid());
        SvgCanvas canvas = new SvgCanvas();
        Map<String, String> parts = new HashMap<>();
        parts.put("title", escape(story.title()));
        parts.put("caption", escape(story.caption()));
        parts.put("theme", theme(layout));
        parts.put("style", TEMPLATES.resource("replay.css"));
        parts.put("script", TEMPLATES.resource("replay.js"));
        parts.put("viewBox", "0 0 " + layout.width() + " " + layout.height());
        parts.put("svgDefaults", SvgCanvas.DEFAULTS);
        parts.put("ground", canvas.elements(new Ground(layout, story.links())));
        parts.put("names", items(BoardLabels.of(layout), name -> nameItem(name, layout)));
        parts.put("fixtures", canvas.elements(new Fixtures(story, layout)));
        parts.put("film", FilmData.pack(Film.of(playthrough, Sampling.INTERACTIVE), layout, canvas));
        parts.put("key", items(Key.ofFilm(playthrough), entry -> keyItem(entry, canvas)));
        parts.put("findings", items(StillPicture.findings(story), line -> "<li>" + escape(line) + "</li>"));
        parts.put("definitions", canvas.definitions());
        return TEMPLATES.fill("replay.html", parts);
    }

    static String still(String svg, String title) {
        return TEMPLATES.fill(
                "still.html", Map.of("title", escape(title), "paper", Palette.PAPER.hex(), "picture", svg));
    }

    private static <T> String items(List<T> things, Function<T, String> html) {
        return things.stream().map(html).collect(joining());
    }

    private static String theme(BoardLayout layout) {
        return Templates.colours() + " --width: " + layout.width() + "; --height: " + layout.height() + ";";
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
}
