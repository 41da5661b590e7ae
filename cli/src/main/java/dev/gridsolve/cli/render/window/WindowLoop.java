package dev.gridsolve.cli.render.window;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.fonts.roboto.FlatRobotoFont;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.gridsolve.cli.io.FileVersion;
import dev.gridsolve.cli.io.UsageException;
import dev.gridsolve.cli.render.art.Palette;
import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.awt.HeadlessException;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import javax.swing.SwingUtilities;

/** The life of a window. The thread that waits for it to close also watches the level's file. */
final class WindowLoop {
    private static final long POLL_MILLIS = 200;

    private WindowLoop() {}

    static void run(Viewer.Subject subject, BooleanSupplier interrupted) {
        requireDisplay();
        CountDownLatch closed = new CountDownLatch(1);
        FileVersion version = version(subject);
        ViewerFrame frame = CompletableFuture.supplyAsync(() -> open(subject, closed), SwingUtilities::invokeLater)
                .join();
        while (!Uninterruptibles.awaitUninterruptibly(closed, POLL_MILLIS, TimeUnit.MILLISECONDS)
                && !interrupted.getAsBoolean()) {
            FileVersion latest = version(subject);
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

    private static ViewerFrame open(Viewer.Subject subject, CountDownLatch closed) {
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
        ViewerFrame frame = new ViewerFrame(subject, closed::countDown);
        frame.setVisible(true);
        frame.reload();
        return frame;
    }

    private static FileVersion version(Viewer.Subject subject) {
        return subject.file().map(FileVersion::of).orElse(FileVersion.MISSING);
    }
}
