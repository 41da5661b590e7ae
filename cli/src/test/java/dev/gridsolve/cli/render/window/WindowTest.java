package dev.gridsolve.cli.render.window;

import static dev.gridsolve.cli.render.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.cli.render.Stories;
import dev.gridsolve.cli.render.Story;
import dev.gridsolve.cli.render.art.Palette;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.paint.Shape;
import java.awt.AWTException;
import java.awt.Component;
import java.awt.Container;
import java.awt.Frame;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JLabel;
import javax.swing.JSlider;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Drives the window with a real mouse and keyboard, on a display such as Xvfb. */
@Tag("display")
class WindowTest {
    private static final String SOLVED = "Tick 5 of 5 · cost 5 · Solved";

    private final AtomicBoolean interrupted = new AtomicBoolean();
    private final List<String> log = new CopyOnWriteArrayList<>();
    private Path file;
    private Robot robot;
    private CompletableFuture<Void> session;

    @BeforeEach
    void open(@TempDir Path folder) throws IOException, AWTException {
        file = Files.writeString(folder.resolve("level.txt"), Stories.CORRIDOR);
        robot = new Robot();
        robot.setAutoDelay(10);
        Viewer subject = new Viewer(
                Optional.of(file),
                List.of("quick", "endless"),
                "quick",
                this::solve,
                () -> Stories.playground("tomb", read()));
        session = CompletableFuture.runAsync(() -> subject.run(interrupted::get));
        eventually(() -> assertThat(text("status")).isEqualTo(SOLVED));
    }

    @AfterEach
    void interrupt() {
        interrupted.set(true);
        session.join();
        eventually(() -> assertThat(Frame.getFrames()).noneMatch(Frame::isShowing));
    }

    @Test
    void stepsAndScrubsByMouseAndKeyboard() {
        click("back");
        eventually(() -> assertThat(text("status")).isEqualTo("Tick 4 of 5 · cost 4 · door A"));
        press(KeyEvent.VK_HOME);
        press(KeyEvent.VK_RIGHT);
        eventually(() -> assertThat(text("status")).isEqualTo("Tick 1 of 5 · cost 1"));
        onUiThread(() -> {
            ((JSlider) component("scrub")).setValue(3);
            return true;
        });
        assertThat(text("status")).isEqualTo("Tick 3 of 5 · cost 3 · key a");
        press(KeyEvent.VK_SPACE);
        eventually(() -> assertThat(text("status")).isEqualTo(SOLVED));
    }

    @Test
    void drawsTheBoardAndClosesOnEscape() {
        eventually(() -> {
            BufferedImage shot = robot.createScreenCapture(bounds("board"));
            int[] pixels = shot.getRGB(0, 0, shot.getWidth(), shot.getHeight(), null, 0, shot.getWidth());
            assertThat(Arrays.stream(pixels).distinct().toArray())
                    .contains(Palette.of(Shape.WALL).argb(), Palette.route(0).argb());
        });

        click("board");
        press(KeyEvent.VK_ESCAPE);
        eventually(() -> assertThat(session).isCompleted());
    }

    @Test
    void reloadsOnSaveAndOutlivesABrokenLevel() throws IOException {
        Files.writeString(file, "#@?*#\n");
        eventually(() -> assertThat(text("caption")).contains("'?'"));
        assertThat(text("status")).isEqualTo(SOLVED);

        Files.writeString(file, "#@.*##\n");
        eventually(() -> assertThat(text("status")).isEqualTo("Tick 2 of 2 · cost 2 · Solved"));
        assertThat(text("caption")).isEqualTo("caption");
    }

    @Test
    void staysAliveWhileSolvingAndCancelsWhatIsNoLongerWanted() {
        click("board");
        press(KeyEvent.VK_A);
        eventually(() -> assertThat(log).containsExactly("quick", "endless"));
        assertThat(text("caption")).isEqualTo("Solving with endless…");
        press(KeyEvent.VK_HOME);
        eventually(() -> assertThat(text("status")).startsWith("Tick 0 "));

        press(KeyEvent.VK_A);
        eventually(() -> assertThat(text("status")).isEqualTo(SOLVED));
        assertThat(log).containsExactly("quick", "endless", "quick");
        assertThat(text("caption")).isEqualTo("caption");
    }

    @Test
    void isPlayedByHandAndGoesOnAfterASave() throws IOException {
        click("mode");
        eventually(() -> assertThat(text("play-status")).isEqualTo("Move 0 · cost 0"));
        press(KeyEvent.VK_RIGHT);
        press(KeyEvent.VK_RIGHT);
        eventually(() -> assertThat(text("play-status")).isEqualTo("Move 2 · cost 2 · holding key a"));
        click("Hint");
        eventually(() -> assertThat(text("news")).startsWith("Hint: right"));

        Files.writeString(file, "########\n*@.→..##\n########\n");
        eventually(() -> assertThat(text("verdict")).contains("cannot be won after move 2 (right)"));
        press(KeyEvent.VK_U);
        eventually(() -> assertThat(text("verdict")).isEmpty());

        press(KeyEvent.VK_ESCAPE);
        eventually(() -> assertThat(text("status")).isEqualTo("Tick 1 of 1 · cost 1 · Solved"));
        press(KeyEvent.VK_P);
        eventually(() -> assertThat(text("play-status")).isEqualTo("Move 1 · cost 1"));
    }

    private Story solve(String algorithm, BooleanSupplier cancelled) {
        log.add(algorithm);
        if (algorithm.equals("endless")) {
            eventually(() -> assertThat(cancelled.getAsBoolean()).isTrue());
            throw new LevelException("nobody should see this");
        }
        return Stories.solved("tomb", read());
    }

    private String read() {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void click(String name) {
        Rectangle bounds = bounds(name);
        robot.mouseMove((int) bounds.getCenterX(), (int) bounds.getCenterY());
        robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
        robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
        eventually(() -> assertThat(Frame.getFrames()).anyMatch(Frame::isFocused));
    }

    private void press(int key) {
        robot.keyPress(key);
        robot.keyRelease(key);
    }

    private static Rectangle bounds(String name) {
        return onUiThread(() -> new Rectangle(
                component(name).getLocationOnScreen(), component(name).getSize()));
    }

    private static String text(String name) {
        return onUiThread(() -> component(name) instanceof JLabel label
                ? label.getText()
                : component(name) instanceof JTextArea area ? area.getText() : "");
    }

    /** Null until the window is open. */
    private static Component component(String name) {
        return Stream.of(Frame.getFrames())
                .filter(Frame::isShowing)
                .flatMap(WindowTest::family)
                .filter(component -> name.equals(component.getName()))
                .findFirst()
                .orElse(null);
    }

    private static Stream<Component> family(Component parent) {
        Component[] children = parent instanceof Container container ? container.getComponents() : new Component[0];
        return Stream.concat(Stream.of(parent), Stream.of(children).flatMap(WindowTest::family));
    }

    private static <T> T onUiThread(Supplier<T> question) {
        return CompletableFuture.supplyAsync(question, SwingUtilities::invokeLater)
                .join();
    }
}
