package dev.gridsolve.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The shell script, with a stand-in for Java that prints how it was started. .ci/from-outside has the real one. */
@EnabledOnOs(OS.LINUX)
class LauncherTest {
    private static final String JAVA = """
            #!/bin/sh
            case $* in
              *-Xbogus*) echo 'Unrecognized option: -Xbogus'; echo 'Error: no JVM'; exit 1 ;;
              *Rehearsal*) eval "${REHEARSAL:-}" ;;
              *-Xshare:dump*) echo classes >"${3#*=}" ;;
              *) echo "LC_ALL=${LC_ALL:-} $*" ;;
            esac
            """;

    @TempDir
    Path home;

    @BeforeEach
    void install() throws IOException {
        Files.createDirectories(home.resolve("bin"));
        Files.createFile(Files.createDirectories(home.resolve("lib")).resolve("gridsolve.jar"));
        Files.copy(Path.of("src/install/bin/gridsolve"), home.resolve("bin/gridsolve"));
        assertThat(Files.writeString(home.resolve("bin/java"), JAVA).toFile().setExecutable(true))
                .isTrue();
    }

    @Test
    void theUsersCollectorTakesThePlaceOfOurs() throws Exception {
        assertThat(start("JAVA_OPTS=-Xmx1g").out()).contains("-XX:+UseParallelGC -Xmx1g");
        assertThat(start("JAVA_OPTS=-XX:+UseG1GC").out()).contains("UseG1GC").doesNotContain("UseParallelGC");
        assertThat(start("JAVA_TOOL_OPTIONS=-XX:+UseSerialGC").out())
                .contains("-jar")
                .doesNotContain("UseParallelGC");
    }

    @Test
    void aJavaThatDoesNotStartIsAUsageErrorAndNoVerdict() throws Exception {
        start();
        Run run = start("JAVA_OPTS=-Xbogus");

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("Unrecognized option: -Xbogus").hasLineCount(1);
    }

    @Test
    void aFirstStartThatIsCutShortIsMadeUpFor() throws Exception {
        assertThat(start("REHEARSAL=kill -TERM $PPID; exit 143").exitCode()).isEqualTo(130);
        assertThat(archives()).isEmpty();
        assertThat(start("REHEARSAL=kill -KILL $PPID").exitCode()).isEqualTo(137);

        assertThat(start().out()).contains("-XX:SharedArchiveFile=");
    }

    @Test
    void anArchiveThatCouldNotBeMadeIsTriedAgainLater() throws Exception {
        assertThat(start("REHEARSAL=exit 1").out()).contains("-jar");
        assertThat(start().out()).doesNotContain("-XX:SharedArchiveFile=");
        Files.setLastModifiedTime(archives().get(0), FileTime.fromMillis(0));

        assertThat(start().out()).contains("-XX:SharedArchiveFile=");
    }

    @Test
    void oneArchiveServesEveryTimeZoneAndStyleOfListing() throws Exception {
        start("TZ=UTC0");
        start("TZ=JST-9", "TIME_STYLE=full-iso", "BLOCK_SIZE=1k");

        assertThat(archives()).hasSize(1);
    }

    @Test
    void aLocaleThatIsNotInstalledGivesWayToUtf8() throws Exception {
        assertThat(start("LANG=xx_XX.UTF-8").out()).startsWith("LC_ALL=C.UTF-8 ");
        assertThat(start("LANG=C.UTF-8", "LC_TIME=xx_XX").out()).startsWith("LC_ALL=C.UTF-8 ");
        assertThat(start("LANG=C.UTF-8").out()).startsWith("LC_ALL= ");
    }

    private Run start(String... variables) throws Exception {
        ProcessBuilder builder = new ProcessBuilder("env", "-i", "PATH=" + System.getenv("PATH"), "JAVA_HOME=" + home);
        builder.command().addAll(List.of(variables));
        builder.command().addAll(List.of("sh", home.resolve("bin/gridsolve").toString()));
        Process process = builder.start();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
        return new Run(process.waitFor(), out, err);
    }

    private List<Path> archives() throws IOException {
        try (Stream<Path> files = Files.list(home.resolve("lib"))) {
            return files.filter(file -> file.toString().endsWith(".jsa")).toList();
        }
    }
}
