package dev.gridsolve.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
class OutputFilesTest {
    private static final String LEVEL = "@.*\n";

    @TempDir
    Path folder;

    /** Writes each file's own name to it. */
    public static void main(String[] files) {
        for (String file : files) {
            OutputFiles.write(Path.of(file), out -> out.write((file + "\n").getBytes(UTF_8)));
        }
    }

    @Test
    void aPictureNeverReplacesAnInputUnderAnyName() throws IOException {
        Path level = Files.writeString(folder.resolve("level.txt"), LEVEL);
        Path odd = Files.writeString(folder.resolve("out-level.svg"), LEVEL);
        Path link = Files.createSymbolicLink(folder.resolve("link.png"), level);

        for (List<Object> command : List.<List<Object>>of(
                List.of("tomb", "solve", odd, "--render", odd),
                List.of("tomb", "check", level, "--render", link),
                List.of("tomb", "compare", folder, "--render", link),
                List.of("tomb", "solve", odd + "#one", "--render", odd),
                List.of("tomb", "solve", level, odd, "--render", folder.resolve("out.svg")),
                List.of("path", odd, "--render", odd))) {
            Run run = Run.of(command.stream().map(String::valueOf).toArray(String[]::new));

            assertThat(run.exitCode()).as("%s", command).isEqualTo(2);
            assertThat(run.err()).contains("it is an input");
            assertThat(List.of(level, odd)).allSatisfy(file -> assertThat(file).hasContent(LEVEL));
        }
    }

    @Test
    void aPictureBesideTheLevelsOfAFolderIsDrawnAgain() throws IOException {
        Files.writeString(folder.resolve("level.txt"), LEVEL);
        Path picture = Files.writeString(folder.resolve("out.svg"), "old");
        Run.of("tomb", "solve", folder.toString(), "--render", picture.toString());

        assertThat(picture).content().startsWith("<svg");
    }

    @Test
    void aFileKeepsItsPermissionsAndALinkItsTarget() throws IOException {
        Path file = Files.writeString(folder.resolve("private"), "a much longer text ".repeat(50));
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
        Path dangling = Files.createSymbolicLink(folder.resolve("link"), folder.resolve("new"));
        main(new String[] {file.toString(), dangling.toString()});

        assertThat(file).hasContent(file.toString());
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rwx------");
        assertThat(folder.resolve("new")).hasContent(dangling.toString());
    }

    @Test
    void whatTheShellHasOpenedIsWrittenInPlace() throws Exception {
        String script = """
                echo old | tee err >three
                { echo before; "$@" /dev/stdout /dev/stderr /dev/fd/3; echo after; } >out 2>>err 3>>three
                """;
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classes = System.getProperty("java.class.path");
        new ProcessBuilder(
                        "sh",
                        "-c",
                        script,
                        "sh",
                        java,
                        "-cp",
                        classes,
                        getClass().getName())
                .directory(folder.toFile())
                .start()
                .waitFor();

        assertThat(folder.resolve("out")).hasContent("before\n/dev/stdout\nafter");
        assertThat(folder.resolve("err")).content().startsWith("old\n").endsWith("/dev/stderr\n");
        assertThat(folder.resolve("three")).hasContent("old\n/dev/fd/3");
    }
}
