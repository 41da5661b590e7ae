package dev.gridsolve.cli.render.window;

import dev.gridsolve.cli.render.art.Palette;
import dev.gridsolve.cli.render.film.Film;
import dev.gridsolve.cli.render.film.Playhead;
import dev.gridsolve.cli.render.film.Playthrough;
import dev.gridsolve.cli.render.film.Sampling;
import dev.gridsolve.cli.render.play.Control;
import dev.gridsolve.cli.render.play.Playground;
import dev.gridsolve.cli.render.play.Session;
import dev.gridsolve.cli.render.play.Situation;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.FlowLayout;
import java.awt.GridLayout;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Map;
import java.util.function.Consumer;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** The window's other face, on which a person plays the level. It has the keys for as long as it shows. */
final class PlayPanel extends JPanel {
    private static final int CHOICES_WIDTH = 220;
    private static final Map<Integer, Control> KEYS = Map.of(
            KeyEvent.VK_UP, Control.UP,
            KeyEvent.VK_DOWN, Control.DOWN,
            KeyEvent.VK_LEFT, Control.LEFT,
            KeyEvent.VK_RIGHT, Control.RIGHT,
            KeyEvent.VK_ENTER, Control.ENTER,
            KeyEvent.VK_TAB, Control.NEXT_PLAYER,
            KeyEvent.VK_BACK_SPACE, Control.UNDO);

    private final BoardView board = new BoardView("play-board");
    private final JList<String> choices = new JList<>();
    private final JScrollPane scroller = new JScrollPane(choices);
    private final JLabel status = Widgets.label("play-status", Palette.INK);
    private final JLabel news = Widgets.label("news", Palette.INK);
    private final JTextArea verdict = new JTextArea(2, 0);
    private final JLabel keys = Widgets.label("keys", Palette.FAINT_INK);
    private @Nullable Session session;
    /** Of the session that was closed last. */
    private String moves = "";

    private @Nullable String drawnMoves;

    PlayPanel(int gap) {
        super(new BorderLayout(gap, gap));
        setUpChoices();
        add(footer(), BorderLayout.SOUTH);
        setFocusable(true);
        setFocusTraversalKeysEnabled(false);
        addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                Control control = KEYS.get(event.getKeyCode());
                if (control != null) {
                    act(game -> game.press(control));
                }
            }

            @Override
            public void keyTyped(KeyEvent event) {
                if (!Character.isISOControl(event.getKeyChar())) {
                    act(game -> game.type(event.getKeyChar()));
                }
            }
        });
    }

    /** Opens a level. The moves so far are made again, as far as it allows them. */
    void open(Playground playground) {
        close();
        session = new Session(playground, () -> SwingUtilities.invokeLater(() -> act(game -> {})));
        drawnMoves = null;
        boolean hasBoard = playground.opening().backdrop().hasGrid();
        remove(board);
        add(scroller, hasBoard ? BorderLayout.EAST : BorderLayout.CENTER);
        if (hasBoard) {
            add(board, BorderLayout.CENTER);
        }
        act(game -> game.repeat(moves));
        revalidate();
    }

    void close() {
        if (session != null) {
            moves = session.moves();
            session.close();
            session = null;
        }
    }

    private void act(Consumer<Session> action) {
        if (session != null) {
            action.accept(session);
            show(session.situation());
        }
    }

    private void show(Situation now) {
        if (now.story().backdrop().hasGrid() && !now.story().moves().equals(drawnMoves)) {
            Playhead end = new Playhead(Film.of(new Playthrough(now.story()), Sampling.ENDS));
            end.seek(end.film().lastFrame());
            board.show(end);
        }
        drawnMoves = now.story().moves();
        choices.setListData(now.choices().toArray(String[]::new));
        choices.setSelectedIndex(now.chosen());
        choices.ensureIndexIsVisible(now.chosen());
        scroller.setVisible(!now.choices().isEmpty());
        status.setText(now.status());
        news.setText(now.news() + " ");
        verdict.setText(now.verdict());
        verdict.setForeground(Widgets.color(now.won() ? Palette.ACCENT : Palette.DANGER));
        keys.setText(now.keys() + " · Esc solution");
    }

    private void setUpChoices() {
        DefaultListCellRenderer plain = new DefaultListCellRenderer();
        plain.putClientProperty("html.disable", true);
        choices.setCellRenderer(plain);
        choices.setName("choices");
        choices.setFocusable(false);
        choices.setBackground(getBackground());
        choices.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseClicked(MouseEvent event) {
                act(game -> game.pick(choices.locationToIndex(event.getPoint())));
            }
        });
        scroller.setBorder(null);
        scroller.setPreferredSize(new Dimension(CHOICES_WIDTH, 0));
    }

    private JPanel footer() {
        verdict.setName("verdict");
        verdict.setEditable(false);
        verdict.setFocusable(false);
        verdict.setOpaque(false);
        verdict.setBorder(null);
        verdict.setLineWrap(true);
        verdict.setWrapStyleWord(true);
        status.putClientProperty("FlatLaf.styleClass", "h3");
        JPanel buttons = new JPanel(new FlowLayout(FlowLayout.TRAILING, 3, 0));
        addButton(buttons, "Undo", Control.UNDO);
        addButton(buttons, "Restart", Control.RESTART);
        addButton(buttons, "Hint", Control.HINT);
        JPanel lines = new JPanel(new GridLayout(0, 1, 0, 4));
        lines.add(status);
        lines.add(news);
        JPanel help = new JPanel(new BorderLayout());
        help.add(keys, BorderLayout.CENTER);
        help.add(buttons, BorderLayout.EAST);
        JPanel footer = new JPanel(new BorderLayout(0, 4));
        footer.add(lines, BorderLayout.NORTH);
        footer.add(verdict, BorderLayout.CENTER);
        footer.add(help, BorderLayout.SOUTH);
        return footer;
    }

    private void addButton(JPanel row, String text, Control control) {
        var button = Widgets.button(text, text, () -> act(game -> game.press(control)));
        button.setText(text);
        row.add(button);
    }
}
