package dev.gridsolve.cli.render.window;

import dev.gridsolve.cli.render.art.Palette;
import dev.gridsolve.cli.render.film.Film;
import dev.gridsolve.cli.render.film.Playhead;
import dev.gridsolve.cli.render.film.Playthrough;
import dev.gridsolve.cli.render.scene.Key;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GridLayout;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;

/** A film beside the key to its symbols and its events, which follow the film and can be clicked. */
final class FilmPanel extends JPanel {
    private static final int SIDE_WIDTH = 320;
    private static final int ICON_SIDE = 20;

    private final Playhead playhead;
    private final BoardView board = new BoardView("board");
    private final JList<String> events;

    FilmPanel(Film film) {
        super(new BorderLayout(Widgets.GAP, Widgets.GAP));
        playhead = new Playhead(film);
        board.show(playhead);
        Controls controls = new Controls(playhead, this::refresh);
        Playthrough playthrough = film.playthrough();
        events = Widgets.list("events", index -> controls.stopAt(film.frameOf(index + 1)));
        events.setListData(
                playthrough.events().stream().map(playthrough::describeByFloor).toArray(String[]::new));
        JPanel side = new JPanel(new BorderLayout(0, Widgets.GAP));
        side.add(key(playthrough), BorderLayout.NORTH);
        side.add(Widgets.scroller(events, SIDE_WIDTH), BorderLayout.CENTER);
        side.setPreferredSize(new Dimension(SIDE_WIDTH, 0));
        add(board, BorderLayout.CENTER);
        add(side, BorderLayout.EAST);
        add(controls, BorderLayout.SOUTH);
        controls.playOrPause();
    }

    private static JPanel key(Playthrough playthrough) {
        JPanel key = new JPanel(new GridLayout(0, 2, 0, 4));
        for (Key.Entry entry : Key.ofFilm(playthrough)) {
            JLabel label = Widgets.label("key", Palette.FAINT_INK);
            label.setText(entry.meaning());
            label.setIcon(Widgets.icon(entry.stamp(), ICON_SIDE));
            label.setIconTextGap(8);
            key.add(label);
        }
        return key;
    }

    private void refresh() {
        int latest = playhead.frame().step() - 1;
        if (latest < 0 || latest >= events.getModel().getSize()) {
            events.clearSelection();
        } else if (events.getSelectedIndex() != latest) {
            events.setSelectedIndex(latest);
            events.ensureIndexIsVisible(latest);
        }
        board.repaint();
    }
}
