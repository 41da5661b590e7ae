package dev.gridsolve.cli.render.window;

import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.io.UsageException;
import dev.gridsolve.cli.render.Story;
import dev.gridsolve.cli.render.art.Icon;
import dev.gridsolve.cli.render.art.Palette;
import dev.gridsolve.cli.render.draw.RasterCanvas;
import dev.gridsolve.cli.render.film.Film;
import dev.gridsolve.cli.render.film.Playhead;
import dev.gridsolve.cli.render.play.Playground;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.paint.Look;
import dev.gridsolve.paint.Shape;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.FlowLayout;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.util.function.Supplier;
import javax.swing.BorderFactory;
import javax.swing.JButton;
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
    private static final String BY_HAND = "Play it yourself";

    private final Runnable onClose;
    private final BackgroundSolver solver;
    private final JLabel heading = Widgets.label("heading", Palette.INK);
    private final JLabel caption = Widgets.label("caption", Palette.FAINT_INK);
    private final JComboBox<String> algorithm = new JComboBox<>();
    private final BoardView board = new BoardView("board");
    private final SidePanel side = new SidePanel(this::stopAtStep);
    private final Controls controls = new Controls(this::refresh);
    private final Supplier<Playground> playground;
    private final JPanel content = new JPanel(new BorderLayout(MARGIN, MARGIN));
    private final JPanel solution = new JPanel(new BorderLayout(MARGIN, MARGIN));
    private final PlayPanel byHand = new PlayPanel(MARGIN);
    private final JButton mode =
            Widgets.button("mode", "Play by hand (P), or see the solution (Esc)", this::changeMode);
    private @Nullable Playhead playhead;

    ViewerFrame(Viewer subject, Runnable onClose) {
        super("gridsolve");
        this.onClose = onClose;
        solver = new BackgroundSolver(subject, this::showFilm, this::showProblem);
        setUpAlgorithms(subject);
        playground = subject.playground();
        solution.add(board, BorderLayout.CENTER);
        solution.add(side, BorderLayout.EAST);
        solution.add(controls, BorderLayout.SOUTH);
        content.setBorder(BorderFactory.createEmptyBorder(MARGIN, MARGIN, MARGIN, MARGIN));
        content.add(header(), BorderLayout.NORTH);
        content.add(solution, BorderLayout.CENTER);
        setContentPane(content);
        Widgets.bind(solution, "ESCAPE", this::dispose);
        Widgets.bind(solution, "typed p", this::changeMode);
        Widgets.bind(solution, "typed P", this::changeMode);
        Widgets.bind(byHand, "ESCAPE", this::changeMode);
        setIconImage(RasterCanvas.paint(new Icon(Look.of(Shape.PLAYER)), 128));
        setDefaultCloseOperation(DISPOSE_ON_CLOSE);
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        setMinimumSize(LEAST_SIZE);
        setSize(Math.min(USUAL_SIZE.width, screen.width), Math.min(USUAL_SIZE.height, screen.height));
        setLocationRelativeTo(null);
    }

    /** Reads the level anew, to solve it or for the player to go on. */
    void reload() {
        caption.setForeground(Widgets.color(Palette.FAINT_INK));
        if (isPlayedByHand()) {
            openForPlay();
        } else {
            solve();
        }
    }

    private void solve() {
        String name = algorithm.getItemAt(algorithm.getSelectedIndex());
        caption.setForeground(Widgets.color(Palette.FAINT_INK));
        caption.setText("Solving with " + name + "…");
        solver.start(name);
    }

    @Override
    public void dispose() {
        solver.stop();
        byHand.close();
        controls.stopAt(frame -> frame);
        super.dispose();
        onClose.run();
    }

    private boolean isPlayedByHand() {
        return byHand.getParent() != null;
    }

    private void changeMode() {
        boolean leaving = isPlayedByHand();
        solver.cancel();
        byHand.close();
        controls.stopAt(frame -> frame);
        content.remove(leaving ? byHand : solution);
        content.add(leaving ? solution : byHand, BorderLayout.CENTER);
        algorithm.setVisible(leaving);
        mode.setText(leaving ? BY_HAND : "See the solution");
        reload();
        content.revalidate();
        content.repaint();
        (leaving ? content : byHand).requestFocusInWindow();
    }

    private void openForPlay() {
        try {
            Playground level = playground.get();
            showHeading(level.opening());
            byHand.open(level);
        } catch (LevelException | UsageException problem) {
            showProblem(Terminal.printable(String.valueOf(problem.getMessage())));
        }
    }

    private void showHeading(Story story) {
        setTitle(story.title() + " – gridsolve");
        heading.setText(story.title());
        caption.setText(story.caption());
    }

    private void setUpAlgorithms(Viewer subject) {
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
        mode.setText(BY_HAND);
        JPanel choices = new JPanel(new FlowLayout(FlowLayout.TRAILING, 6, 0));
        choices.add(algorithm);
        choices.add(mode);
        header.add(choices, BorderLayout.EAST);
        header.add(caption, BorderLayout.SOUTH);
        return header;
    }

    private void showFilm(Film film) {
        Playhead fresh = new Playhead(film);
        playhead = fresh;
        showHeading(film.playthrough().story());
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
