package dev.gridsolve.cli.render.window;

import dev.gridsolve.cli.render.art.Palette;
import dev.gridsolve.cli.render.film.Film;
import dev.gridsolve.cli.render.film.Playhead;
import dev.gridsolve.cli.render.film.Playthrough;
import dev.gridsolve.cli.render.film.Sampling;
import dev.gridsolve.cli.render.play.Playground;
import dev.gridsolve.cli.render.play.Session;
import dev.gridsolve.cli.render.play.Situation;
import java.awt.BorderLayout;
import java.awt.GridLayout;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.List;
import javax.swing.JButton;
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
    private static final List<String> ARROW_KEYS = List.of("UP", "DOWN", "LEFT", "RIGHT");

    private final Session session;
    private final BoardView board = new BoardView("play-board");
    private final JList<String> choices = Widgets.list("choices", this::pick);
    private final JScrollPane scroller = Widgets.scroller(choices, CHOICES_WIDTH);
    private final JLabel status = Widgets.label("play-status", Palette.INK);
    private final JLabel news = Widgets.label("news", Palette.INK);
    private final JTextArea verdict = new JTextArea(2, 0);
    private final JLabel keys = Widgets.label("keys", Palette.FAINT_INK);
    private @Nullable String drawnMoves;

    /** The moves are made again, as far as the level allows them. */
    PlayPanel(Playground playground, String moves) {
        super(new BorderLayout(Widgets.GAP, Widgets.GAP));
        session = new Session(playground, () -> SwingUtilities.invokeLater(this::refresh));
        session.repeat(moves);
        if (playground.opening().backdrop().hasGrid()) {
            add(board, BorderLayout.CENTER);
            add(scroller, BorderLayout.EAST);
        } else {
            add(scroller, BorderLayout.CENTER);
        }
        add(footer(), BorderLayout.SOUTH);
        bindKeys();
        refresh();
    }

    String moves() {
        return session.moves();
    }

    @Override
    public void removeNotify() {
        session.close();
        super.removeNotify();
    }

    private void press(char key) {
        session.press(key);
        refresh();
    }

    private void pick(int line) {
        session.pick(line);
        refresh();
    }

    private void refresh() {
        Situation now = session.situation();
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

    private void bindKeys() {
        ARROW_KEYS.forEach(key -> Widgets.bind(this, key, () -> press(Session.ARROWS.charAt(ARROW_KEYS.indexOf(key)))));
        setFocusable(true);
        setFocusTraversalKeysEnabled(false);
        addKeyListener(new KeyAdapter() {
            @Override
            public void keyTyped(KeyEvent event) {
                press(event.getKeyChar());
            }
        });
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
        JPanel lines = new JPanel(new GridLayout(0, 1, 0, 4));
        lines.add(status);
        lines.add(news);
        JPanel help = new JPanel(new BorderLayout());
        help.add(keys, BorderLayout.CENTER);
        help.add(Widgets.row(button("Undo", 'u'), button("Restart", 'r'), button("Hint", 'h')), BorderLayout.EAST);
        JPanel footer = new JPanel(new BorderLayout(0, 4));
        footer.add(lines, BorderLayout.NORTH);
        footer.add(verdict, BorderLayout.CENTER);
        footer.add(help, BorderLayout.SOUTH);
        return footer;
    }

    private JButton button(String text, char key) {
        return Widgets.button(text, text, text, () -> press(key));
    }
}
