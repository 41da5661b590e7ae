package dev.gridsolve.cli.render.file;

import dev.gridsolve.cli.render.Chart;
import dev.gridsolve.cli.render.Renderer;
import dev.gridsolve.cli.render.Story;
import dev.gridsolve.cli.render.draw.Png;
import dev.gridsolve.cli.render.draw.RasterCanvas;
import dev.gridsolve.cli.render.scene.ChartPicture;
import dev.gridsolve.cli.render.scene.Poster;

/** A still picture in pixels. */
final class PngRenderer implements Renderer {
    @Override
    public String extension() {
        return "png";
    }

    @Override
    public byte[] render(Story story) {
        return Png.encode(RasterCanvas.paint(Poster.of(story)));
    }

    @Override
    public byte[] render(Chart chart) {
        return Png.encode(RasterCanvas.paint(ChartPicture.of(chart)));
    }
}
