package dev.gridsolve.cli.render.window;

import dev.gridsolve.cli.render.draw.RasterCanvas;
import dev.gridsolve.cli.render.film.Playhead;
import dev.gridsolve.cli.render.film.Playthrough;
import dev.gridsolve.cli.render.film.Sheet;
import dev.gridsolve.cli.render.scene.BoardLayout;
import dev.gridsolve.cli.render.scene.FramePainter;
import java.awt.Graphics;
import java.awt.Graphics2D;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/** The board, as large as fits, drawn in the screen's own pixels. */
final class BoardView extends JComponent {
    private static final int MAX_CELL = 72;

    private record Stage(BoardLayout layout, FramePainter painter, RasterCanvas canvas) {}

    private @Nullable Playhead playhead;
    private @Nullable Stage stage;

    BoardView(String name) {
        setName(name);
    }

    void show(Playhead playhead) {
        stage = null;
        this.playhead = playhead;
        repaint();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        if (playhead == null || getWidth() < 1 || getHeight() < 1) {
            return;
        }
        Graphics2D screen = (Graphics2D) graphics.create();
        double density = screen.getTransform().getScaleX();
        int width = (int) (density * getWidth());
        int height = (int) (density * getHeight());
        Playthrough playthrough = playhead.film().playthrough();
        BoardLayout layout = BoardLayout.fitting(Sheet.of(playthrough.grid()), width, height, density * MAX_CELL);
        if (stage == null || !stage.layout().equals(layout)) {
            stage = new Stage(
                    layout, new FramePainter(playthrough, layout), new RasterCanvas(layout.width(), layout.height()));
        }
        stage.painter().draw(stage.canvas(), playhead);
        screen.scale(1 / density, 1 / density);
        screen.drawImage(stage.canvas().pixels(), (width - layout.width()) / 2, (height - layout.height()) / 2, null);
        screen.dispose();
    }
}
