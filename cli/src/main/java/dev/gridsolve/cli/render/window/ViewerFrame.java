package dev.gridsolve.cli.render.window;

import dev.gridsolve.cli.render.art.Icon;
import dev.gridsolve.cli.render.art.Palette;
import dev.gridsolve.cli.render.draw.RasterCanvas;
import dev.gridsolve.cli.render.film.Film;
import dev.gridsolve.cli.render.film.Playhead;
import dev.gridsolve.paint.Look;
import dev.gridsolve.paint.Shape;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import javax.swing.BorderFactory;
import javax.swing.JComboBox;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** The window. While a level is being solved, or cannot be read, it goes on showing the last film. */
final class ViewerFrame extends JFrame {
    private static final Dimension USUAL_SIZE = new Dimension(1120, 860);
    private static final Dimension LEAST_SIZE = new Dimension(560, 400);
    private static final int MARGIN = 16;

    private final Runnable onClose;
    private final BackgroundSolver solver;
    private final JLabel heading = Widgets.label("heading", Palette.INK);
    private final JLabel caption = Widgets.label("caption", Palette.FAINT_INK);
    private final JComboBox<String> algorithm = new JComboBox<>();
    private final BoardView board = new BoardView();
    private final SidePanel side = new SidePanel(this::stopAtStep);
    private final Controls controls = new Controls(this::refresh);
    private @Nullable Playhead playhead;

    ViewerFrame(Viewer.Subject subject, Runnable onClose) {
        super("gridsolve");
        this.onClose = onClose;
        solver = new BackgroundSolver(subject, this::showFilm, this::showProblem);
        setUpAlgorithms(subject);
        JPanel content = new JPanel(new BorderLayout(MARGIN, MARGIN));
        content.setBorder(BorderFactory.createEmptyBorder(MARGIN, MARGIN, MARGIN, MARGIN));
        content.add(header(), BorderLayout.NORTH);
        content.add(board, BorderLayout.CENTER);
        content.add(side, BorderLayout.EAST);
        content.add(controls, BorderLayout.SOUTH);
        setContentPane(content);
        Widgets.bind(content, "ESCAPE", this::dispose);
        setIconImage(RasterCanvas.paint(new Icon(Look.of(Shape.PLAYER)), 128));
        setDefaultCloseOperation(DISPOSE_ON_CLOSE);
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        setMinimumSize(LEAST_SIZE);
        setSize(Math.min(USUAL_SIZE.width, screen.width), Math.min(USUAL_SIZE.height, screen.height));
        setLocationRelativeTo(null);
    }

    /** Reads the level anew and solves it with the chosen algorithm. */
    void solve() {
        String name = algorithm.getItemAt(algorithm.getSelectedIndex());
        caption.setForeground(Widgets.color(Palette.FAINT_INK));
        caption.setText("Solving with " + name + "…");
        solver.start(name);
    }

    @Override
    public void dispose() {
        solver.stop();
        controls.stopAt(frame -> frame);
        super.dispose();
        onClose.run();
    }

    private void setUpAlgorithms(Viewer.Subject subject) {
        subject.algorithms().forEach(algorithm::addItem);
        algorithm.setName("algorithm");
        algorithm.setSelectedItem(subject.algorithm());
        algorithm.setFocusable(false);
        algorithm.setToolTipText("Algorithm (A)");
        algorithm.addActionListener(event -> solve());
        Widgets.bind(
                algorithm,
                "A",
                () -> algorithm.setSelectedIndex((algorithm.getSelectedIndex() + 1) % algorithm.getItemCount()));
    }

    private JPanel header() {
        heading.putClientProperty("FlatLaf.styleClass", "h2");
        JPanel header = new JPanel(new BorderLayout(MARGIN, 2));
        header.add(heading, BorderLayout.CENTER);
        header.add(algorithm, BorderLayout.EAST);
        header.add(caption, BorderLayout.SOUTH);
        return header;
    }

    private void showFilm(Film film) {
        Playhead fresh = new Playhead(film);
        playhead = fresh;
        setTitle(film.playthrough().story().title() + " – gridsolve");
        heading.setText(film.playthrough().story().title());
        caption.setText(film.playthrough().story().caption());
        side.show(film.playthrough());
        board.show(fresh);
        controls.start(fresh);
    }

    private void showProblem(String problem) {
        caption.setForeground(Widgets.color(Palette.DANGER));
        caption.setText(problem);
    }

    private void stopAtStep(int step) {
        if (playhead != null) {
            int target = playhead.film().frameOf(step);
            controls.stopAt(frame -> target);
        }
    }

    private void refresh() {
        if (playhead != null) {
            side.select(playhead.frame().step());
            board.repaint();
        }
    }
}
