package dev.gridsolve.cli.render.terminal;

import static dev.gridsolve.cli.render.Eventually.eventually;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.cli.Run;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Plays in a process of its own, to which util-linux's {@code script} gives a real pseudo-terminal. */
class PseudoTerminalTest {
    private static final String RIGHT = "\033[C";
    private static final String LEFT = "\033OD";
    private static final String SHIFT_RIGHT = "\033[1;2C";
    private static final String CTRL_C = "\003";

    @TempDir
    Path folder;

    private Process process;

    @Test
    @EnabledOnOs(OS.LINUX)
    void aPlayerLosesUndoesAndWinsByHints() throws IOException, InterruptedException {
        Files.writeString(folder.resolve("level.txt"), "title: \033[31m\n.+@!+*\n");
        ProcessBuilder script = new ProcessBuilder(
                        "script",
                        "-qec",
                        "stty rows 20 cols 100; stty -g >before; \"$JAVA\" -XX:TieredStopAtLevel=1"
                                + " dev.gridsolve.cli.Main tomb play level.txt && stty -g >after",
                        "/dev/null")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("screen").toFile());
        script.environment().put("JAVA", System.getProperty("java.home") + "/bin/java");
        script.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        script.environment().put("TERM", "xterm");
        process = script.start();
        try {
            type("", "Move 0");
            type(RIGHT + SHIFT_RIGHT, "Move 1 · cost 1 · holding small-key");
            type(LEFT + LEFT + LEFT, "The level cannot be won after move 3 (left)");
            type("uuh", "Hint: right");
            type("\r\r\r", "Won at cost 5; the best is 3");
            type(CTRL_C, "Moves    RLRRR");
            assertThat(process.waitFor()).isZero();
        } finally {
            process.destroy();
        }
        assertThat(screen()).containsSubsequence(Screen.ENTER, Screen.LEAVE).doesNotContain("\033[31m");
        assertThat(folder.resolve("after")).hasSameTextualContentAs(folder.resolve("before"));
    }

    @Test
    void theLevelCannotComeFromTheKeyboard() {
        Run run = Run.withInput("@*\n", "tomb", "play", "-");
        assertThat(run.err()).contains("must be in a file");
        assertThat(run.exitCode()).isEqualTo(2);
    }

    private void type(String keys, String thenShown) throws IOException {
        process.getOutputStream().write(keys.getBytes(UTF_8));
        process.getOutputStream().flush();
        eventually(() -> assertThat(screen()).contains(thenShown));
    }

    private String screen() {
        try {
            return new String(Files.readAllBytes(folder.resolve("screen")), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
