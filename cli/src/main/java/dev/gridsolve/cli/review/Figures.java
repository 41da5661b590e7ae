package dev.gridsolve.cli.review;

import dev.gridsolve.cli.io.UsageException;
import dev.gridsolve.cli.render.Pictures;
import dev.gridsolve.cli.render.Story;

/**
 * A level as the report page shows it.
 *
 * @param picture an SVG document; empty if it could not be drawn
 * @param replay an HTML document; empty if there are no moves to play
 * @param problem why there is no picture
 */
record Figures(String picture, String replay, String moves, String problem) {
    static Figures of(Story told, Pictures pictures) {
        // The page has the name and the verdict as text already.
        Story story = new Story(
                "", "", told.backdrop(), told.links(), told.play(), told.moves(), told.stranded(), told.unreachable());
        try {
            boolean moves = !story.moves().isEmpty() && story.backdrop().graph().isEmpty();
            return new Figures(
                    pictures.text(story, "svg"), moves ? pictures.text(story, "html") : "", story.moves(), "");
        } catch (UsageException noGraphviz) {
            return new Figures("", "", story.moves(), String.valueOf(noGraphviz.getMessage()));
        }
    }

    long size() {
        return (long) picture.length() + replay.length();
    }
}
