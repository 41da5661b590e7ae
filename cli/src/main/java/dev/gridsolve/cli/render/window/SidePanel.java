package dev.gridsolve.cli.render.window;

import dev.gridsolve.cli.render.art.Palette;
import dev.gridsolve.cli.render.film.Playthrough;
import dev.gridsolve.cli.render.scene.Key;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GridLayout;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.function.IntConsumer;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;

/** The key to the symbols, and the events, which follow the film and can be clicked. */
final class SidePanel extends JPanel {
    private static final int WIDTH_PIXELS = 320;
    private static final int ICON_SIDE = 20;

    private final JPanel key = new JPanel(new GridLayout(0, 2, 0, 4));
    private final JList<String> events = new JList<>();

    /** The listener is told the number of an event that is clicked. */
    SidePanel(IntConsumer onStep) {
        super(new BorderLayout(0, 14));
        events.setName("events");
        events.setFocusable(false);
        events.setBackground(getBackground());
        events.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                int index = events.locationToIndex(event.getPoint());
                if (index >= 0) {
                    onStep.accept(index + 1);
                }
            }
        });
        JScrollPane scroller = new JScrollPane(events);
        scroller.setBorder(null);
        add(key, BorderLayout.NORTH);
        add(scroller, BorderLayout.CENTER);
        setPreferredSize(new Dimension(WIDTH_PIXELS, 0));
    }

    void show(Playthrough playthrough) {
        key.removeAll();
        for (Key.Entry entry : Key.ofFilm(playthrough)) {
            JLabel label = Widgets.label("key", Palette.FAINT_INK);
            label.setText(entry.meaning());
            label.setIcon(Widgets.icon(entry.stamp(), ICON_SIDE));
            label.setIconTextGap(8);
            key.add(label);
        }
        events.setListData(
                playthrough.events().stream().map(playthrough::describeByFloor).toArray(String[]::new));
        revalidate();
        repaint();
    }

    /** Selects an event by its number, or none for 0. */
    void select(int number) {
        if (number == 0 || number > events.getModel().getSize()) {
            events.clearSelection();
        } else if (events.getSelectedIndex() != number - 1) {
            events.setSelectedIndex(number - 1);
            events.ensureIndexIsVisible(number - 1);
        }
    }
}
