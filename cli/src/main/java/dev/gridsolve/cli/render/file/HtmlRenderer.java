package dev.gridsolve.cli.render.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gridsolve.cli.render.Chart;
import dev.gridsolve.cli.render.Renderer;
import dev.gridsolve.cli.render.Story;

/** A web page that needs no other file. */
final class HtmlRenderer implements Renderer {
    @Override
    public String extension() {
        return "html";
    }

    @Override
    public byte[] render(Story story) {
        return WebPage.replay(story).getBytes(UTF_8);
    }

    @Override
    public byte[] render(Chart chart) {
        return WebPage.chart(chart).getBytes(UTF_8);
    }
}
