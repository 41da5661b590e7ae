package dev.gridsolve.cli.render.window;

import static dev.gridsolve.cli.render.draw.Outlines.box;
import static dev.gridsolve.cli.render.draw.Outlines.polygon;
import static dev.gridsolve.cli.render.draw.Outlines.union;

import dev.gridsolve.cli.render.art.Palette;
import dev.gridsolve.cli.render.film.Film;
import dev.gridsolve.cli.render.film.Playhead;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Shape;
import java.math.BigDecimal;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSlider;
import javax.swing.Timer;

/** Play, pause, step, scrub and speed, by mouse and keyboard. None takes the focus, so the keys always work. */
final class Controls extends JPanel {
    private static final int FRAME_MILLIS = 16;
    private static final int ICON_SIDE = 16;
    private static final int PLAY_WIDTH = 90;

    private final Playhead playhead;
    private final Runnable onChange;
    private final JButton play = Widgets.button("play", "Play", "Play or pause (Space)", this::playOrPause);
    private final JSlider scrub = new JSlider(0, 0);
    private final JComboBox<String> speed = new JComboBox<>();
    private final JLabel status = Widgets.label("status", Palette.FAINT_INK);
    private final Timer timer = new Timer(FRAME_MILLIS, event -> advance());

    private long advancedAt;

    Controls(Playhead playhead, Runnable onChange) {
        super(new BorderLayout(10, 8));
        this.playhead = playhead;
        this.onChange = onChange;
        play.setPreferredSize(new Dimension(PLAY_WIDTH, play.getPreferredSize().height));
        JButton back = stepButton("back", -1, union(box(15, 15, 12, 70), polygon(85, 15, 85, 85, 30, 50)));
        JButton forward = stepButton("forward", 1, union(box(73, 15, 12, 70), polygon(15, 15, 15, 85, 70, 50)));
        setUpScrub();
        setUpSpeed();
        add(Widgets.row(back, play, forward), BorderLayout.WEST);
        add(scrub, BorderLayout.CENTER);
        add(speed, BorderLayout.EAST);
        add(status, BorderLayout.SOUTH);
        bindKeys();
    }

    void stopAt(int frame) {
        timer.stop();
        playhead.seek(frame);
        refresh();
    }

    void playOrPause() {
        if (timer.isRunning()) {
            stopAt(playhead.number());
        } else {
            playhead.seek(playhead.atEnd() ? 0 : playhead.number());
            advancedAt = System.nanoTime();
            timer.start();
            refresh();
        }
    }

    @Override
    public void removeNotify() {
        stopAt(playhead.number());
        super.removeNotify();
    }

    private void advance() {
        long now = System.nanoTime();
        double seconds = (now - advancedAt) / 1e9;
        advancedAt = now;
        playhead.advance(seconds * Film.BEATS_PER_SECOND * Film.SPEEDS.get(speed.getSelectedIndex()));
        if (playhead.atEnd()) {
            timer.stop();
        }
        refresh();
    }

    private void refresh() {
        scrub.setValue(playhead.number());
        play.setText(timer.isRunning() ? "Pause" : playhead.atEnd() ? "Replay" : "Play");
        status.setText(playhead.film().status(playhead.number()));
        onChange.run();
    }

    private void setUpScrub() {
        scrub.setName("scrub");
        scrub.setFocusable(false);
        scrub.setMaximum(playhead.film().lastFrame());
        scrub.addChangeListener(event -> {
            if (scrub.getValue() != playhead.number() || scrub.getValueIsAdjusting()) {
                stopAt(scrub.getValue());
            }
        });
    }

    private void setUpSpeed() {
        speed.setName("speed");
        speed.setFocusable(false);
        speed.setToolTipText("Speed (+ and −)");
        for (double factor : Film.SPEEDS) {
            speed.addItem(BigDecimal.valueOf(factor).stripTrailingZeros().toPlainString() + "×");
        }
        speed.setMaximumRowCount(speed.getItemCount());
        speed.setSelectedIndex(Film.SPEEDS.indexOf(playhead.film().startingSpeed()));
    }

    private void bindKeys() {
        Widgets.bind(this, "SPACE", this::playOrPause);
        Widgets.bind(this, "LEFT", () -> stopAt(playhead.number() - 1));
        Widgets.bind(this, "RIGHT", () -> stopAt(playhead.number() + 1));
        Widgets.bind(this, "HOME", () -> stopAt(0));
        Widgets.bind(this, "END", () -> stopAt(Integer.MAX_VALUE));
        Widgets.bind(this, "typed +", () -> changeSpeed(1));
        Widgets.bind(this, "typed =", () -> changeSpeed(1));
        Widgets.bind(this, "typed -", () -> changeSpeed(-1));
    }

    private void changeSpeed(int steps) {
        speed.setSelectedIndex(Math.max(0, Math.min(speed.getSelectedIndex() + steps, speed.getItemCount() - 1)));
    }

    private JButton stepButton(String name, int frames, Shape symbol) {
        JButton button = Widgets.button(
                name, "", "Step " + name + (frames < 0 ? " (←)" : " (→)"), () -> stopAt(playhead.number() + frames));
        button.setIcon(Widgets.icon(canvas -> canvas.fill(symbol, Palette.INK), ICON_SIDE));
        return button;
    }
}
