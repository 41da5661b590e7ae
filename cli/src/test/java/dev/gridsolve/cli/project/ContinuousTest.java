package dev.gridsolve.cli.project;

import static dev.gridsolve.cli.project.Workspace.SOFT_LOCK;
import static dev.gridsolve.cli.project.Workspace.SOUND;
import static dev.gridsolve.cli.render.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.cli.Cli;
import dev.gridsolve.cli.Run;
import dev.gridsolve.cli.io.Environment;
import dev.gridsolve.cli.io.Interruption;
import dev.gridsolve.cli.io.Terminal;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ContinuousTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();
    private final Interruption interruption = new Interruption();
    private final Workspace game;

    ContinuousTest(@TempDir Path folder) {
        game = new Workspace(folder);
    }

    @AfterEach
    void stop() {
        interruption.request();
    }

    private CompletableFuture<Integer> start(String... args) {
        Cli cli = new Cli(
                Terminal.piped(InputStream.nullInputStream(), out, err),
                interruption,
                new Environment(game.root(), Map.of()));
        return CompletableFuture.supplyAsync(() -> cli.run(args), task -> new Thread(task).start());
    }

    /** Waits for the closing line of a pass, and takes what the pass printed. */
    private String pass(String closing) {
        eventually(() -> assertThat(err.toString()).contains(closing));
        String printed = out.toString();
        out.getBuffer().setLength(0);
        err.getBuffer().setLength(0);
        return printed;
    }

    @Test
    void checksAgainWhatASaveBearsOn() {
        game.withDungeon()
                .withProject("[options]", "legend = 'Hero=start Urn=ignore Chest=treasure'")
                .with("maps/a.txt", SOUND);
        CompletableFuture<Integer> exitCode =
                start("check", "--continuous", "--json", "--report", game.path("junit.xml"));
        assertThat(pass("watching 4 levels; failed: maps/trap.tmx\n")).hasLineCount(4);

        game.with("maps/a.txt", SOFT_LOCK);
        assertThat(pass("failed: maps/a.txt and maps/trap.tmx\n"))
                .hasLineCount(1)
                .contains("maps/a.txt");
        assertThat(game.read("junit.xml")).contains("tests=\"4\" failures=\"2\"");

        game.edit("maps/dungeon.tsx", "</tileset>", "\n</tileset>");
        assertThat(pass("watching 4")).hasLineCount(3).doesNotContain("a.txt");

        game.with("maps/new.txt", SOUND);
        assertThat(pass("watching 5")).hasLineCount(1);

        game.edit("gridsolve.toml", "legend", "legnd");
        pass("unknown option 'legnd'");
        game.edit("gridsolve.toml", "legnd", "legend").edit("gridsolve.toml", "['maps']", "['maps/h*', 'maps/n*']");
        assertThat(pass("watching 2 levels; all passed\n")).hasLineCount(2);

        interruption.request();
        assertThat(exitCode.join()).isZero();
    }

    @Test
    void needsNoProjectAndForgetsWhatIsDeleted() throws IOException {
        game.with("a.txt", SOUND).with("b.txt", SOFT_LOCK);
        CompletableFuture<Integer> exitCode = start("tomb", "check", game.path(""), "--continuous");
        pass("watching 2 levels; failed");
        Files.delete(game.root().resolve("a.txt"));

        assertThat(pass("watching 1 level; failed")).isEmpty();
        interruption.request();
        assertThat(exitCode.join()).isEqualTo(1);
        assertThat(Run.of("tomb", "check", "-", "--continuous").exitCode()).isEqualTo(2);
    }
}
