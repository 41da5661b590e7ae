package dev.gridsolve.cli.render.window;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.fonts.roboto.FlatRobotoFont;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.gridsolve.cli.io.FileVersion;
import dev.gridsolve.cli.io.UsageException;
import dev.gridsolve.cli.render.Story;
import dev.gridsolve.cli.render.art.Palette;
import dev.gridsolve.cli.render.play.Playground;
import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.awt.HeadlessException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javax.swing.SwingUtilities;

/**
 * Shows a level in a window.
 *
 * @param file to watch for changes
 * @param algorithm the one to start with
 * @param solver reads the level anew and solves it with an algorithm until cancelled. It throws
 *     {@link UsageException} with a message to show
 * @param playground reads the level anew, to be played by hand. It throws in the same way
 */
public record Viewer(
        Optional<Path> file,
        List<String> algorithms,
        String algorithm,
        BiFunction<String, BooleanSupplier, Story> solver,
        Supplier<Playground> playground) {
    private static final long POLL_MILLIS = 200;

    /** Watches the level's file until the window is closed or the run is interrupted. */
    public void run(BooleanSupplier interrupted) {
        requireDisplay();

        FileVersion version = version();
        ViewerFrame frame = CompletableFuture.supplyAsync(this::open, SwingUtilities::invokeLater)
                .join();
        while (frame.isDisplayable() && !interrupted.getAsBoolean()) {
            Uninterruptibles.sleepUninterruptibly(POLL_MILLIS, TimeUnit.MILLISECONDS);
            FileVersion latest = version();
            if (!latest.equals(version)) {
                version = latest;
                SwingUtilities.invokeLater(frame::reload);
            }
        }
        SwingUtilities.invokeLater(frame::dispose);
    }

    private static void requireDisplay() {
        try {
            GraphicsEnvironment.getLocalGraphicsEnvironment().getDefaultScreenDevice();
        } catch (HeadlessException | AWTError | LinkageError e) {
            throw new UsageException("there is no display for a window; solve --render out.html makes a page with the"
                    + " same controls, and solve --watch plays in the terminal");
        }
    }

    private ViewerFrame open() {
        FlatLaf.setGlobalExtraDefaults(Map.of(
                "@background", Palette.PAPER.hex(),
                "@foreground", Palette.INK.hex(),
                "@accentColor", Palette.ACCENT.darker(0.25).hex(),
                "@buttonBackground", Palette.RULE.hex(),
                "@componentBackground", Palette.RULE.hex(),
                "Component.arc", "10",
                "Button.arc", "10"));
        FlatRobotoFont.installLazy();
        FlatLaf.setPreferredFontFamily(FlatRobotoFont.FAMILY);
        FlatDarkLaf.setup();
        ViewerFrame frame = new ViewerFrame(this);
        frame.setVisible(true);
        frame.reload();
        return frame;
    }

    private FileVersion version() {
        return file.map(FileVersion::of).orElse(FileVersion.MISSING);
    }
}
