package dev.gridsolve.cli.render.file;

import dev.gridsolve.cli.render.Chart;
import dev.gridsolve.cli.render.Renderer;
import dev.gridsolve.cli.render.Story;
import dev.gridsolve.cli.render.draw.RasterCanvas;
import dev.gridsolve.cli.render.scene.ChartPicture;

/** An animation that loops. */
final class GifRenderer implements Renderer {
    @Override
    public String extension() {
        return "gif";
    }

    @Override
    public byte[] render(Story story) {
        return GifFilm.encode(story);
    }

    @Override
    public byte[] render(Chart chart) {
        return GifWriter.still(RasterCanvas.paint(ChartPicture.of(chart)));
    }
}
