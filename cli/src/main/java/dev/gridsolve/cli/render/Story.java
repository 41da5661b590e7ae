package dev.gridsolve.cli.render;

import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.paint.Link;
import dev.gridsolve.spi.Play;
import dev.gridsolve.spi.Unreachable;
import java.util.List;
import java.util.function.Supplier;

/**
 * All that a picture needs: a level, and legal moves to show on it.
 *
 * @param title made printable, like the caption
 * @param caption the result in a line
 * @param play starts a new game each time that it is asked
 * @param moves empty if there are none to show
 * @param stranded where a soft-lock leaves the player
 */
public record Story(
        String title,
        String caption,
        Blueprint backdrop,
        List<Link> links,
        Supplier<Play> play,
        String moves,
        List<Cell> stranded,
        List<Unreachable> unreachable) {
    public Story {
        title = shown(title);
        caption = Terminal.printable(caption);
    }

    /** The same level, with other moves on it. */
    public Story withMoves(String others) {
        return new Story(title, caption, backdrop, links, play, others, stranded, unreachable);
    }

    /** The command line calls standard input "-", which is no title. */
    static String shown(String title) {
        boolean piped = title.equals("-") || (title.startsWith("-") && " ,:#".indexOf(title.charAt(1)) >= 0);
        return Terminal.printable(piped ? "standard input" + title.substring(1) : title);
    }
}
