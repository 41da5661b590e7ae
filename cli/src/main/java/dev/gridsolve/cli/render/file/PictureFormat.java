package dev.gridsolve.cli.render.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gridsolve.cli.io.UsageException;
import dev.gridsolve.cli.render.Chart;
import dev.gridsolve.cli.render.Renderer;
import dev.gridsolve.cli.render.Story;
import dev.gridsolve.cli.render.draw.Picture;
import dev.gridsolve.cli.render.draw.RasterCanvas;
import dev.gridsolve.cli.render.draw.SvgCanvas;
import dev.gridsolve.cli.render.scene.ChartPicture;
import dev.gridsolve.cli.render.scene.StillPicture;
import dev.gridsolve.level.PlaceGraph;
import dev.gridsolve.text.Values;
import java.util.Optional;

/** The built-in formats. A story moves in a GIF and on a page; everything else, a room graph too, is still. */
enum PictureFormat implements Renderer {
    PNG,
    SVG,
    GIF,
    HTML,
    DOT;

    @Override
    public String extension() {
        return Values.spell(this);
    }

    @Override
    public byte[] render(Story story) {
        Optional<PlaceGraph> graph = story.backdrop().graph();
        if (graph.isPresent()) {
            return diagram(RoomDiagram.dot(story, graph.get()), story.title());
        }
        if (this == HTML) {
            return WebPage.replay(story).getBytes(UTF_8);
        }
        return this == GIF ? GifFilm.encode(story) : still(StillPicture.of(story), story.title());
    }

    @Override
    public byte[] render(Chart chart) {
        return still(ChartPicture.of(chart), chart.title());
    }

    private byte[] still(Picture picture, String title) {
        return switch (this) {
            case PNG, GIF -> RasterCanvas.encode(RasterCanvas.paint(picture), extension());
            case SVG -> SvgCanvas.document(picture, title).getBytes(UTF_8);
            case HTML ->
                WebPage.still(SvgCanvas.document(picture, title), title).getBytes(UTF_8);
            case DOT -> throw new UsageException("a .dot picture shows the route in a room graph; try .svg or .png");
        };
    }

    private byte[] diagram(String dot, String title) {
        return switch (this) {
            case DOT -> dot.getBytes(UTF_8);
            case PNG, SVG, GIF -> Graphviz.ON_THE_PATH.draw(dot, extension());
            case HTML -> {
                String svg = new String(Graphviz.ON_THE_PATH.draw(dot, "svg"), UTF_8);
                yield WebPage.still(svg.substring(svg.indexOf("<svg")), title).getBytes(UTF_8);
            }
        };
    }
}
