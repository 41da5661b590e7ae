package dev.gridsolve.cli.render.window;

import dev.gridsolve.cli.render.art.Palette;
import dev.gridsolve.cli.render.draw.Colour;
import dev.gridsolve.cli.render.draw.Drawing;
import dev.gridsolve.cli.render.draw.RasterCanvas;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.FlowLayout;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.image.BaseMultiResolutionImage;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import javax.swing.ImageIcon;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.KeyStroke;

/** Small things that the window's parts share. */
final class Widgets {
    static final int GAP = 16;

    private Widgets() {}

    static Color color(Colour colour) {
        return new Color(colour.argb());
    }

    /** A label for users' text, which Swing would otherwise read as HTML. */
    static JLabel label(String name, Colour colour) {
        JLabel label = new JLabel(" ");
        label.putClientProperty("html.disable", true);
        label.setName(name);
        label.setForeground(color(colour));
        return label;
    }

    /** It does not take the focus, so the keys go on working. */
    static JButton button(String name, String text, String help, Runnable action) {
        JButton button = new JButton(text);
        button.setName(name);
        button.setToolTipText(help);
        button.getAccessibleContext().setAccessibleName(help);
        button.setFocusable(false);
        button.addActionListener(event -> action.run());
        return button;
    }

    /** Lines of users' text. The listener is told the index of one that is clicked. */
    static JList<String> list(String name, IntConsumer onClick) {
        JList<String> list = new JList<>();
        ((JComponent) list.getCellRenderer()).putClientProperty("html.disable", true);
        list.setName(name);
        list.setFocusable(false);
        list.setBackground(color(Palette.PAPER));
        list.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                int index = list.locationToIndex(event.getPoint());
                if (index >= 0) {
                    onClick.accept(index);
                }
            }
        });
        return list;
    }

    static JScrollPane scroller(JList<String> list, int width) {
        JScrollPane scroller = new JScrollPane(list);
        scroller.setBorder(null);
        scroller.setPreferredSize(new Dimension(width, 0));
        return scroller;
    }

    static JPanel row(JComponent... parts) {
        JPanel row = new JPanel(new FlowLayout(FlowLayout.LEADING, 3, 0));
        Stream.of(parts).forEach(row::add);
        return row;
    }

    static ImageIcon icon(Drawing stamp, int side) {
        return new ImageIcon(
                new BaseMultiResolutionImage(RasterCanvas.paint(stamp, side), RasterCanvas.paint(stamp, 2 * side)));
    }

    /** Makes a key work anywhere in the window. It is named as for {@link KeyStroke#getKeyStroke(String)}. */
    static void bind(JComponent component, String key, Runnable action) {
        component.registerKeyboardAction(
                event -> action.run(), KeyStroke.getKeyStroke(key), JComponent.WHEN_IN_FOCUSED_WINDOW);
    }
}
