package dev.gridsolve.cli.render.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gridsolve.cli.render.Chart;
import dev.gridsolve.cli.render.Renderer;
import dev.gridsolve.cli.render.Story;
import dev.gridsolve.cli.render.draw.Picture;
import dev.gridsolve.cli.render.draw.RasterCanvas;
import dev.gridsolve.cli.render.draw.SvgCanvas;
import dev.gridsolve.cli.render.scene.ChartPicture;
import dev.gridsolve.cli.render.scene.StillPicture;
import java.util.Locale;

/** The built-in formats. A story moves in a GIF and on a page; everything else is a still picture. */
enum PictureFormat implements Renderer {
    PNG,
    SVG,
    GIF,
    HTML;

    @Override
    public String extension() {
        return name().toLowerCase(Locale.ROOT);
    }

    @Override
    public byte[] render(Story story) {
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
        };
    }
}
