package dev.gridsolve.cli.render.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.render.Chart;
import dev.gridsolve.cli.render.Renderer;
import dev.gridsolve.cli.render.Story;
import dev.gridsolve.cli.render.draw.SvgCanvas;
import dev.gridsolve.cli.render.scene.ChartPicture;
import dev.gridsolve.cli.render.scene.Poster;

/** A still picture that scales, with its text as text. */
final class SvgRenderer implements Renderer {
    @Override
    public String extension() {
        return "svg";
    }

    @Override
    public byte[] render(Story story) {
        return SvgCanvas.document(Poster.of(story), Terminal.printable(story.title()))
                .getBytes(UTF_8);
    }

    @Override
    public byte[] render(Chart chart) {
        return SvgCanvas.document(ChartPicture.of(chart), Terminal.printable(chart.title()))
                .getBytes(UTF_8);
    }
}
