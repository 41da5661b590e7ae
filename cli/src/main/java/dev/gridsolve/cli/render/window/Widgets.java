package dev.gridsolve.cli.render.window;

import dev.gridsolve.cli.render.draw.Colour;
import dev.gridsolve.cli.render.draw.Drawing;
import dev.gridsolve.cli.render.draw.RasterCanvas;
import java.awt.Color;
import java.awt.event.ActionEvent;
import java.awt.image.BaseMultiResolutionImage;
import javax.swing.AbstractAction;
import javax.swing.ImageIcon;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.KeyStroke;

/** Small things that the window's parts share. */
final class Widgets {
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
    static JButton button(String name, String help, Runnable action) {
        JButton button = new JButton();
        button.setName(name);
        button.setToolTipText(help);
        button.getAccessibleContext().setAccessibleName(help);
        button.setFocusable(false);
        button.addActionListener(event -> action.run());
        return button;
    }

    static ImageIcon icon(Drawing stamp, int side) {
        return new ImageIcon(
                new BaseMultiResolutionImage(RasterCanvas.paint(stamp, side), RasterCanvas.paint(stamp, 2 * side)));
    }

    /** Makes a key work anywhere in the window. It is named as for {@link KeyStroke#getKeyStroke(String)}. */
    static void bind(JComponent component, String key, Runnable action) {
        component.getInputMap(JComponent.WHEN_IN_FOCUSED_WINDOW).put(KeyStroke.getKeyStroke(key), key);
        component.getActionMap().put(key, new AbstractAction() {
            @Override
            public void actionPerformed(ActionEvent event) {
                action.run();
            }
        });
    }
}
