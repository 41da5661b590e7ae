package dev.gridsolve.cli.render.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.cli.render.Gallery;
import dev.gridsolve.cli.render.Stories;
import dev.gridsolve.cli.render.Story;
import dev.gridsolve.cli.render.art.Icon;
import dev.gridsolve.cli.render.art.Palette;
import dev.gridsolve.cli.render.draw.Picture;
import dev.gridsolve.cli.render.draw.RasterCanvas;
import dev.gridsolve.cli.render.draw.SvgCanvas;
import dev.gridsolve.cli.render.draw.TextStyle;
import dev.gridsolve.cli.render.film.Film;
import dev.gridsolve.cli.render.film.Playhead;
import dev.gridsolve.cli.render.film.Playthrough;
import dev.gridsolve.cli.render.film.Sampling;
import dev.gridsolve.cli.render.film.Sheet;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Size;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.paint.Look;
import dev.gridsolve.paint.Shape;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SceneTest {
    @Test
    void everyShapeButOpenGroundHasArtworkOfItsOwn() {
        List<Integer> artwork = EnumSet.complementOf(EnumSet.of(Shape.SKY)).stream()
                .map(shape -> Arrays.hashCode(pixels(RasterCanvas.paint(new Icon(Look.of(shape)), 24))))
                .toList();

        assertThat(artwork).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @EnumSource
    void everyShapeShowsItsLabelAndItsColour(Shape shape) {
        Look look = Look.of(shape).labelled("Q");

        assertThat(new SvgCanvas().elements(new Icon(look.coloured(3))))
                .containsOnlyOnce(">Q</text>")
                .isNotEqualTo(new SvgCanvas().elements(new Icon(look)));
    }

    @Test
    void theKeyNamesEachFamilyOfTilesOnce() {
        Story story = Stories.played("tomb", "patrol: 1,0 1,2\n@abAB23→←*\n..........\n", "R");

        assertThat(Key.ofStill(new Playthrough(story)))
                .extracting(Key.Entry::meaning)
                .containsExactlyInAnyOrder(
                        "cost",
                        "one way",
                        "door",
                        "exit",
                        "key",
                        "guard",
                        "player",
                        "route, dark to light",
                        "guard's way");
    }

    @Test
    void aRouteKeepsToTheRightOnlyIfItDoublesBack() {
        assertThat(routePoints("@.*", "RR")).extracting(RouteLine.Point::y).containsOnly(10.0);
        assertThat(routePoints("@.*", "RL")).extracting(RouteLine.Point::y).containsExactly(14.0, 14.0, 6.0, 6.0, 6.0);
    }

    @Test
    void noLineCrossesFromOneFloorToAnother() {
        Playthrough playthrough = new Playthrough(Stories.played("tomb", "@.>\n---\n*.<\n", "RR>LL"));
        BoardLayout layout = new BoardLayout(Sheet.atMost(playthrough.grid(), 2), 20);

        assertThat(new RouteLine(playthrough, layout).stretches())
                .hasSize(4)
                .allSatisfy(
                        stretch -> assertThat(Math.abs(stretch.points().get(0).x()
                                        - stretch.points().get(1).x()))
                                .isEqualTo(20));
    }

    @Test
    void aVeryLongRouteIsThinnedButStillReachesItsEnd() {
        List<RouteLine.Point> points = routePoints("@.*", "RL".repeat(100_000) + "RR");

        assertThat(points.size()).isLessThan(130_000);
        assertThat(points.get(points.size() - 1).tick()).isEqualTo(200_002);
    }

    @Test
    void rewindingErasesTheRoute() {
        Playthrough playthrough = new Playthrough(Stories.corridor());
        Playhead playhead = new Playhead(Film.of(playthrough, Sampling.INTERACTIVE));
        Picture picture = Animation.of(playhead, BoardLayout.of(playthrough.grid()));
        playhead.seek(2);
        int[] before = pixels(RasterCanvas.paint(picture));
        playhead.seek(5);
        int[] later = pixels(RasterCanvas.paint(picture));
        playhead.seek(2);

        assertThat(Arrays.equals(later, before)).isFalse();
        assertThat(Arrays.equals(pixels(RasterCanvas.paint(picture)), before)).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "81, 81", "300, 300", "4096, 1", "1, 4096", "4096, 4096"})
    void aPictureOfAnyLevelHasABoundedSize(int width, int height) {
        Blueprint grid = new Gallery().notation().read("@*").withOpenGrid(new Size(width, height));
        BoardLayout layout = BoardLayout.of(grid);

        assertThat(layout.width()).isBetween(1, 4096);
        assertThat(layout.height()).isBetween(1, 4096);
        assertThat(layout.width() * layout.height()).isLessThanOrEqualTo(2048 * 2048 + 8192);
    }

    @Test
    void cellsThatShareAPixelAreAveraged() {
        Blueprint grid = new Gallery().notation().read("##..#.\n##..#.\n");
        BufferedImage image =
                RasterCanvas.paint(new Picture(3, 1, new Ground(new BoardLayout(Sheet.of(grid), 0.5), List.of())));

        assertThat(image.getRGB(0, 0)).isEqualTo(Palette.of(Shape.WALL).argb());
        assertThat(image.getRGB(1, 0)).isEqualTo(Palette.of(Shape.FLOOR).argb());
        assertThat(image.getRGB(2, 0)).isStrictlyBetween(image.getRGB(1, 0), image.getRGB(0, 0));
    }

    @Test
    void wallsAndFloorsAreWhereTheLevelHasThem() {
        BoardLayout layout = new BoardLayout(Sheet.of(new Gallery().notation().read("#..\n..#\n")), 20);
        BufferedImage image = RasterCanvas.paint(new Picture(60, 40, new Ground(layout, List.of())));

        for (Cell cell : layout.grid().find(tile -> true)) {
            assertThat(image.getRGB((int) layout.x(cell), (int) layout.y(cell)))
                    .isEqualTo(Palette.of(layout.grid().tile(cell).look()).argb());
        }
    }

    @Test
    void textIsWrappedAndCutToFit() {
        TextStyle style = TextStyle.plain(10, Palette.INK);
        List<String> lines = style.wrap("one two three " + "😀".repeat(1000), 50, 3);

        assertThat(lines).containsExactly("one two", "three", "😀😀😀😀…");
        assertThat(style.wrap("maps/crypt.txt", 50, 2)).containsExactly("maps/", "crypt.txt");
    }

    private static List<RouteLine.Point> routePoints(String level, String moves) {
        Playthrough playthrough = new Playthrough(Stories.story(new Gallery(), level, moves));
        return new RouteLine(playthrough, new BoardLayout(Sheet.of(playthrough.grid()), 20))
                .stretches().stream()
                        .flatMap(stretch -> stretch.points().stream())
                        .toList();
    }

    private static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }
}
