package dev.gridsolve.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;

/** Compiles source text against the test class path. */
final class Javac {
    private Javac() {}

    static void compile(Path folder, String className, String source) throws IOException {
        Path file = Files.writeString(Files.createDirectories(folder).resolve(className + ".java"), source);
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int exitCode = ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        errors,
                        errors,
                        "-proc:none",
                        "-encoding",
                        "UTF-8",
                        "-cp",
                        System.getProperty("java.class.path"),
                        file.toString());
        assertThat(exitCode).as(() -> errors.toString(UTF_8)).isZero();
    }
}
