package dev.gridsolve.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** The manual is held to the code. */
class DocsTest {
    private static final Path ROOT = Path.of("..");
    private static final Pattern SNIPPET = Pattern.compile("```java( excerpt)?\n(.*?)```", Pattern.DOTALL);
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:|#)([^)#]+)");

    @TempDir
    Path classes;

    private static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
            return Stream.concat(
                            Stream.of(ROOT.resolve("README.md")),
                            docs.filter(file -> file.toString().endsWith(".md")).sorted())
                    .toList();
        }
    }

    /** A snippet is imports and then statements. */
    @TestFactory
    List<DynamicTest> snippetsCompileAndRun() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (Path page : pages()) {
            SNIPPET.matcher(Files.readString(page))
                    .results()
                    .filter(match -> match.group(1) == null)
                    .forEach(match -> {
                        String name = "Snippet" + tests.size();
                        tests.add(DynamicTest.dynamicTest(
                                page.getFileName() + " " + name, () -> run(name, match.group(2))));
                    });
        }
        assertThat(tests).isNotEmpty();
        return tests;
    }

    @Test
    void thePluginGuideQuotesTheExamples() throws IOException {
        StringBuilder example = new StringBuilder();
        try (Stream<Path> files = Files.walk(ROOT.resolve("examples"))) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".java")).toList()) {
                example.append(Files.readString(file).replaceAll("\\s+", " "));
            }
        }
        assertThat(SNIPPET.matcher(Files.readString(ROOT.resolve("docs/plugins.md")))
                        .results())
                .isNotEmpty()
                .allSatisfy(match -> assertThat(example)
                        .contains(match.group(2).replaceAll("\\s+", " ").strip()));
    }

    @Test
    void linksLeadSomewhere() throws IOException {
        for (Path page : pages()) {
            LINK.matcher(Files.readString(page))
                    .results()
                    .forEach(link -> assertThat(page.resolveSibling(link.group(1)))
                            .as("in %s", page)
                            .exists());
        }
    }

    private void run(String name, String snippet) throws IOException, ReflectiveOperationException {
        Map<Boolean, String> parts =
                snippet.lines().collect(Collectors.partitioningBy(line -> line.startsWith("import "), joining("\n")));
        Javac.compile(
                classes,
                name,
                parts.get(true) + "\npublic class " + name + " { public static void main() throws Exception {\n"
                        + parts.get(false) + "\n}}");
        try (URLClassLoader loader = new URLClassLoader(
                new URL[] {classes.toUri().toURL()}, getClass().getClassLoader())) {
            loader.setDefaultAssertionStatus(true);
            loader.loadClass(name).getMethod("main").invoke(null);
        }
    }
}
