package dev.gridsolve.cli.render.window;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.io.UsageException;
import dev.gridsolve.cli.render.Story;
import dev.gridsolve.cli.render.art.Icon;
import dev.gridsolve.cli.render.art.Palette;
import dev.gridsolve.cli.render.draw.RasterCanvas;
import dev.gridsolve.cli.render.film.Film;
import dev.gridsolve.cli.render.film.Playthrough;
import dev.gridsolve.cli.render.film.Sampling;
import dev.gridsolve.cli.render.play.Playground;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.paint.Look;
import dev.gridsolve.paint.Shape;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** The window. While a level is being solved, or cannot be read, it goes on showing what it last had. */
final class ViewerFrame extends JFrame {
    private static final Dimension USUAL_SIZE = new Dimension(1120, 860);
    private static final Dimension LEAST_SIZE = new Dimension(560, 400);
    private static final String BY_HAND = "Play it yourself";

    private final Viewer viewer;
    private final Executor worker = Executors.newSingleThreadExecutor(
            new ThreadFactoryBuilder().setDaemon(true).setNameFormat("solver").build());
    /** Counts up to cancel the solving that is under way. */
    private final AtomicInteger requests = new AtomicInteger();

    private final JLabel heading = Widgets.label("heading", Palette.INK);
    private final JLabel caption = Widgets.label("caption", Palette.FAINT_INK);
    private final JComboBox<String> algorithm = new JComboBox<>();
    private final JButton mode = Widgets.button(
            "mode", BY_HAND, "Play by hand (P), or see the solution (Esc)", () -> playByHand(!this.isByHand));
    private final JPanel stage = new JPanel(new BorderLayout());
    private JPanel solution = new JPanel();
    private @Nullable PlayPanel game;
    private boolean isByHand;

    ViewerFrame(Viewer viewer) {
        super("gridsolve");
        this.viewer = viewer;
        setUpAlgorithms();
        JPanel content = new JPanel(new BorderLayout(Widgets.GAP, Widgets.GAP));
        content.setBorder(BorderFactory.createEmptyBorder(Widgets.GAP, Widgets.GAP, Widgets.GAP, Widgets.GAP));
        content.add(header(), BorderLayout.NORTH);
        content.add(stage, BorderLayout.CENTER);
        setContentPane(content);
        Widgets.bind(content, "ESCAPE", this::goBack);
        Widgets.bind(content, "typed p", () -> playByHand(true));
        Widgets.bind(content, "typed P", () -> playByHand(true));
        setIconImage(RasterCanvas.paint(new Icon(Look.of(Shape.PLAYER)), 128));
        setDefaultCloseOperation(DISPOSE_ON_CLOSE);
        Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
        setMinimumSize(LEAST_SIZE);
        setSize(Math.min(USUAL_SIZE.width, screen.width), Math.min(USUAL_SIZE.height, screen.height));
        setLocationRelativeTo(null);
    }

    /** Reads the level anew, to solve it or for the player to go on. */
    void reload() {
        int request = requests.incrementAndGet();
        caption.setForeground(Widgets.color(Palette.FAINT_INK));
        if (isByHand) {
            openForPlay();
        } else {
            String name = algorithm.getItemAt(algorithm.getSelectedIndex());
            caption.setText("Solving with " + name + "…");
            worker.execute(() -> solve(name, () -> requests.get() != request));
        }
    }

    @Override
    public void dispose() {
        requests.incrementAndGet();
        super.dispose();
    }

    private void goBack() {
        if (isByHand) {
            playByHand(false);
        } else {
            dispose();
        }
    }

    private void playByHand(boolean byHand) {
        if (byHand != isByHand) {
            isByHand = byHand;
            algorithm.setVisible(!byHand);
            mode.setText(byHand ? "See the solution" : BY_HAND);
            showFace(byHand ? new JPanel() : solution);
            reload();
        }
    }

    private void openForPlay() {
        try {
            Playground level = viewer.playground().get();
            game = new PlayPanel(level, game == null ? "" : game.moves());
            showStory(level.opening(), game);
        } catch (LevelException | UsageException problem) {
            showProblem(problem);
        }
    }

    /** Off the UI thread. */
    private void solve(String name, BooleanSupplier superseded) {
        Consumer<Runnable> tell = news -> SwingUtilities.invokeLater(() -> {
            if (!superseded.getAsBoolean()) {
                news.run();
            }
        });
        try {
            Story story = viewer.solver().apply(name, superseded);
            Film film = Film.of(new Playthrough(story), Sampling.INTERACTIVE);
            tell.accept(() -> {
                solution = new FilmPanel(film);
                showStory(story, solution);
            });
        } catch (RuntimeException | OutOfMemoryError problem) {
            tell.accept(() -> showProblem(problem));
        }
    }

    private void showStory(Story story, JPanel face) {
        setTitle(story.title() + " – gridsolve");
        heading.setText(story.title());
        caption.setText(story.caption());
        showFace(face);
    }

    private void showFace(JPanel face) {
        stage.removeAll();
        stage.add(face);
        stage.revalidate();
        stage.repaint();
        face.requestFocusInWindow();
    }

    private void showProblem(Throwable problem) {
        caption.setForeground(Widgets.color(Palette.DANGER));
        caption.setText(Terminal.printable(Objects.toString(problem.getMessage(), problem.toString())));
    }

    private void setUpAlgorithms() {
        viewer.algorithms().forEach(algorithm::addItem);
        algorithm.setName("algorithm");
        algorithm.setSelectedItem(viewer.algorithm());
        algorithm.setFocusable(false);
        algorithm.setToolTipText("Algorithm (A)");
        algorithm.addActionListener(event -> reload());
        Widgets.bind(
                algorithm,
                "A",
                () -> algorithm.setSelectedIndex((algorithm.getSelectedIndex() + 1) % algorithm.getItemCount()));
    }

    private JPanel header() {
        heading.putClientProperty("FlatLaf.styleClass", "h2");
        JPanel header = new JPanel(new BorderLayout(Widgets.GAP, 2));
        header.add(heading, BorderLayout.CENTER);
        header.add(Widgets.row(algorithm, mode), BorderLayout.EAST);
        header.add(caption, BorderLayout.SOUTH);
        return header;
    }
}
