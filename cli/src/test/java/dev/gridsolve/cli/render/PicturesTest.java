package dev.gridsolve.cli.render;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.cli.Run;
import dev.gridsolve.cli.io.Interruption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PicturesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"a.png, PNG", "a.svg, <svg", "a.GIF, GIF89a", "a.html, <!doctype html>"})
    void aPluginWithPlainTilesGetsEveryFormatForSolutionsAndCharts(String name, String signature) throws IOException {
        for (String command : List.of("solve", "compare")) {
            Path file = folder.resolve(command + name);
            Run run = Run.withGame(
                    new Gallery(),
                    new Interruption(),
                    "@!\n#*\n",
                    "gallery",
                    command,
                    "-",
                    "--render",
                    file.toString());

            assertThat(run.exitCode()).as(run.err()).isZero();
            assertThat(file).content(ISO_8859_1).contains(signature);
        }
    }

    @Test
    void anUnknownEndingIsRefusedBeforeSolving() {
        Run run = Run.withInput(
                Stories.CORRIDOR,
                "tomb",
                "solve",
                "-",
                "--render",
                folder.resolve("a.jpg").toString());

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("must end with one of .png, .svg, .gif, .html");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aCheckShowsWhereThePlayerIsStranded() {
        Path file = folder.resolve("check.svg");
        Run.withInput("#######\n#*.@→.#\n#######\n", "tomb", "check", "-", "--render", file.toString());

        assertThat(file).content().contains(">stranded</text>", "soft-lock");
    }

    @Test
    void standardInputIsTitledInWords() {
        for (String command : List.of("solve", "compare")) {
            Path file = folder.resolve("a.html");
            Run.withInput(Stories.CORRIDOR, "tomb", command, "-", "--render", file.toString());

            assertThat(file).content().contains("<title>standard input</title>");
        }
    }

    @Test
    void aTournamentGetsGrowthCurves() {
        Path file = folder.resolve("chart.svg");
        Run.of("snake", "compare", "--size", "4x4", "--games", "2", "--render", file.toString());

        assertThat(file).content().contains("Moves per food", "how full the board is", "mean cost");
    }

    @Test
    void aRunThatDrawsNothingLoadsNothingOfAwt() throws Exception {
        assertThat(runInNewProcess("-verbose:class", "tomb", "solve", level()))
                .contains("dev.gridsolve.cli.render.terminal.TextMap")
                .doesNotContain(" java.awt.", " javax.swing.", " sun.awt.", " javax.imageio.");
    }

    @Test
    void aPictureNeedsNeitherTheDisplayNorTheSystemsFonts() throws Exception {
        Path file = folder.resolve("a.png");

        assertThat(runInNewProcess("-verbose:class", "tomb", "solve", level(), "--render", file.toString()))
                .doesNotContain("FontManager", "FontConfiguration", "XToolkit");
        assertThat(ImageIO.read(file.toFile()).getWidth()).isGreaterThan(7 * 40);
    }

    @Test
    void withNoDisplayTheViewerPointsToRender() throws Exception {
        assertThat(runInNewProcess("-Djava.awt.headless=true", "tomb", "view", level()))
                .contains("there is no display", "--render")
                .hasLineCount(1);
    }

    private String level() throws IOException {
        return Files.writeString(folder.resolve("level.txt"), Stories.CORRIDOR).toString();
    }

    /** Returns both of its outputs. */
    private String runInNewProcess(String javaOption, String... arguments) throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Path log = folder.resolve("log.txt");
        ProcessBuilder process = new ProcessBuilder(
                java,
                javaOption,
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                "dev.gridsolve.cli.Main");
        process.command().addAll(List.of(arguments));
        process.redirectErrorStream(true).redirectOutput(log.toFile()).start().waitFor();
        return new String(Files.readAllBytes(log), ISO_8859_1);
    }
}
