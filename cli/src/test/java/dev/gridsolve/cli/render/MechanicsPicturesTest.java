package dev.gridsolve.cli.render;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.cli.render.Script.Scene;
import dev.gridsolve.cli.render.art.Palette;
import dev.gridsolve.cli.render.draw.Colour;
import dev.gridsolve.cli.render.draw.Picture;
import dev.gridsolve.cli.render.draw.RasterCanvas;
import dev.gridsolve.cli.render.draw.SvgCanvas;
import dev.gridsolve.cli.render.film.Film;
import dev.gridsolve.cli.render.film.Playhead;
import dev.gridsolve.cli.render.film.Playthrough;
import dev.gridsolve.cli.render.film.Sampling;
import dev.gridsolve.cli.render.film.Sheet;
import dev.gridsolve.cli.render.scene.BoardLayout;
import dev.gridsolve.cli.render.scene.FramePainter;
import dev.gridsolve.cli.render.scene.RouteLine;
import dev.gridsolve.cli.render.scene.StillPicture;
import dev.gridsolve.cli.render.terminal.TextMap;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Size;
import dev.gridsolve.paint.Link;
import dev.gridsolve.paint.Look;
import dev.gridsolve.paint.Shape;
import dev.gridsolve.paint.Sprite;
import dev.gridsolve.spi.Event;
import java.awt.image.BufferedImage;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Long pieces, slides, jumps, links and worlds. */
class MechanicsPicturesTest {
    private static final String ROW = "......\n";

    @Test
    void anOpenGateKeepsTheColourOfItsSwitch() {
        var level = Stories.played(
                        "tomb",
                        "tile: lever toggles red\ntile: red-gate needs red\ntile: blue-gate needs not blue\n"
                                + "legend: l=lever R=red-gate B=blue-gate\n@lRB*",
                        "")
                .backdrop();
        int lever = level.tile(1).look().colour();
        assertThat(level.tile(2).terrain().look().colour()).isEqualTo(lever);
        assertThat(level.tile(3).terrain().look().colour()).isNotEqualTo(lever).isNotNegative();
    }

    @Test
    void aCarGlidesTheWholeWayAndCoversItsFootprint() {
        Playthrough playthrough = new Playthrough(Script.story(ROW, List.of(), Scene.of(car(0)), Scene.of(car(4))));
        Playhead playhead = new Playhead(Film.of(playthrough, Sampling.INTERACTIVE));
        playhead.advance(playhead.film().beats() / 2.0);
        FramePainter painter = new FramePainter(playthrough, new BoardLayout(Sheet.of(playthrough.grid()), 100));
        BufferedImage image = RasterCanvas.paint(new Picture(600, 100, canvas -> painter.draw(canvas, playhead)));

        int paint = Palette.group(2).argb();
        assertThat(List.of(image.getRGB(220, 50), image.getRGB(375, 50))).containsOnly(paint);
        assertThat(List.of(image.getRGB(190, 50), image.getRGB(410, 50))).doesNotContain(paint);
        assertThat(TextMap.draw(playthrough, false)).isEqualTo("AAA · · · ·\n");
        assertThat(svg(playthrough.story())).contains(">Moves: R<");
    }

    @Test
    void aSlideIsThePlayersOwnWayAndNoBall() {
        Event slide = new Event("ice", new Cell(0, 1), List.of(new Cell(0, 1), new Cell(0, 2)));
        Playthrough playthrough =
                new Playthrough(Script.story(ROW, List.of(), Scene.player(0, 0), Scene.player(0, 3, slide)));
        Playhead playhead = new Playhead(Film.of(playthrough, Sampling.INTERACTIVE));

        for (int column = 0; column <= 3; column++) {
            playhead.seek(column);
            assertThat(playhead.standing())
                    .map(figure -> new Sprite(figure.icon().look(), figure.at()))
                    .containsExactly(new Sprite(Shape.PLAYER, new Cell(0, column)));
        }
        assertThat(playthrough.rolled()).isEmpty();
        assertThat(TextMap.draw(playthrough, false)).isEqualTo("@─────╴ · ·\n");
    }

    @Test
    void aRideOntoAPadThatLeadsBackToTheStartIsOneWay() {
        String level = "tile: pad leads 0,1\nlegend: p=pad i=ice\n*@iip\n";
        Playthrough playthrough = new Playthrough(Stories.played("tomb", level, "R"));

        assertThat(playthrough.rolled()).isEmpty();
        assertThat(Film.of(playthrough, Sampling.INTERACTIVE).frames())
                .map(frame -> frame.focus().column())
                .containsExactly(1, 2, 3, 4, 4, 1, 1);
    }

    @Test
    void aJumpIsDottedAndThePlayerDoesNotGlideThroughWalls() {
        Playthrough playthrough = new Playthrough(Script.story(
                "..##..\n", List.of(), Scene.player(0, 0), Scene.player(0, 1), Scene.player(0, 4), Scene.player(0, 5)));

        assertThat(new RouteLine(playthrough, BoardLayout.of(playthrough.grid())).stretches())
                .map(RouteLine.Stretch::jump)
                .containsExactly(false, true, false);
        assertThat(Film.of(playthrough, Sampling.INTERACTIVE).frames())
                .map(frame -> frame.change().slides())
                .containsExactly(0, 1, 0, 1);
    }

    @Test
    void aKeyThatIsCalledRedIsRed() {
        Story story = Stories.played("tomb", "tile: k gives red-key\nlegend: r=k\n@r*\n", "");
        Colour colour = Palette.of(story.backdrop().tile(new Cell(0, 1)).look());

        assertThat(colour.red()).isGreaterThan(2 * Math.max(colour.green(), colour.blue()));
    }

    @Test
    void linksAreDrawnAndExplained() {
        List<Link> links =
                List.of(Link.works(new Cell(0, 1), new Cell(0, 4), 3), Link.leads(new Cell(0, 2), new Cell(0, 5), 6));

        assertThat(svg(Script.story(ROW, links, Scene.player(0, 0))))
                .containsPattern(
                        "dasharray=\"0 [^>]*><path [^>]*" + Palette.group(3).hex())
                .containsPattern(
                        "dasharray=\"[1-9][^>]*><path [^>]*" + Palette.group(6).hex())
                .contains(">works<", ">leads to<");
    }

    @Test
    void aWorldsLevelsAreNamedAndItsPlacesToldByThem() {
        String world = "area: 0,0 6x2 Crypt\narea: 0,6 2x2 <Well>\n########\n........\n";
        Story story =
                Script.story(world, List.of(), Scene.player(1, 6), Scene.player(1, 7, new Event("x", new Cell(1, 7))));
        Playthrough playthrough = new Playthrough(story);

        assertThat(svg(story)).contains(">Crypt<", ">&lt;Well&gt;<");
        assertThat(TextMap.draw(playthrough, false))
                .startsWith("██Crypt ████████\n")
                .endsWith("<Well> begins at 0,6\n");
        assertThat(playthrough.describe(playthrough.events().get(0))).isEqualTo("1. tick 1, at <Well> 1,1: x");
    }

    private static Sprite car(int column) {
        return new Sprite(Look.of(Shape.CAR).coloured(2).labelled("A"), new Cell(0, column))
                .withFootprint(new Size(2, 1))
                .withId("A");
    }

    private static String svg(Story story) {
        return SvgCanvas.document(StillPicture.of(story), "");
    }
}
