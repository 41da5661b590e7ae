package dev.gridsolve.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.spi.Game;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real jars, in a real folder. */
class PluginsTest {
    private static final String STROLL = """
            import dev.gridsolve.grid.*;
            import dev.gridsolve.level.*;
            import dev.gridsolve.paint.*;
            import dev.gridsolve.rules.*;
            import dev.gridsolve.spi.*;

            public class Stroll extends RuleBasedGame<Blueprint> {
                public Stroll() { CONSTRUCTOR }
                public String id() { return "ID"; }
                public String summary() { return "Walks to the end of the row."; }
                public Notation notation() { return Notation.builder(Tile.of("floor", ".", Shape.FLOOR)).build(); }
                public Blueprint level(Blueprint blueprint) { return blueprint; }
                public Rules<Integer> rules(Blueprint level) {
                    return new Rules<>() {
                        public Integer start() { return 0; }
                        public Step<Integer> step(Integer at, Move move) {
                            return move.symbol() == 'R' && !won(at) ? Step.to(at + 1, 1) : Step.illegal("no");
                        }
                        public boolean won(Integer at) { return at == level.width() - 1; }
                        public Cell position(Integer at, int player) { return new Cell(0, at); }
                    };
                }
            }
            """;
    private static final int MAJOR_VERSION_BYTE = 7;

    @TempDir
    Path plugins;

    @TempDir
    Path scratch;

    private void jar(String name, String id, String constructor, Consumer<byte[]> tamper) throws IOException {
        Path classes = scratch.resolve(name);
        Javac.compile(classes, "Stroll", STROLL.replace("ID", id).replace("CONSTRUCTOR", constructor));
        pack(classes, Game.class.getName(), "Stroll", tamper);
    }

    private void pack(Path classes, String service, String provider, Consumer<byte[]> tamper) throws IOException {
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(plugins.resolve(classes.getFileName())));
                DirectoryStream<Path> files = Files.newDirectoryStream(classes, "*.class")) {
            for (Path file : files) {
                byte[] bytes = Files.readAllBytes(file);
                tamper.accept(bytes);
                jar.putNextEntry(new JarEntry(file.getFileName().toString()));
                jar.write(bytes);
            }
            jar.putNextEntry(new JarEntry("META-INF/services/" + service));
            jar.write(provider.getBytes(UTF_8));
        }
    }

    @Test
    void aJarCanExtendAGame() throws IOException {
        Path classes = scratch.resolve("agent.jar");
        Javac.compile(classes, "Upward", """
                import dev.gridsolve.snake.*;

                public class Upward implements SnakeAgent {
                    public String id() { return "upward"; }
                    public String summary() { return "always up"; }
                    public Pilot start(Board board, Effort effort, dev.gridsolve.search.Budget budget) {
                        return position -> dev.gridsolve.grid.Direction.UP;
                    }
                }
                """);
        pack(classes, "dev.gridsolve.snake.SnakeAgent", "Upward", bytes -> {});
        Run run = Run.of(
                "snake", "solve", "--size", "1x2", "--algorithm", "upward", "--json", "--plugins", plugins.toString());
        assertThat(run.answer()).containsEntry("algorithm", "upward").containsEntry("moves", "U");
    }

    @Test
    void tilesAndRulesAreEnoughForEveryCommand() throws IOException {
        jar("stroll.jar", "stroll", "", bytes -> {});
        String folder = plugins.toString();
        Path picture = scratch.resolve("stroll.svg");
        assertThat(Run.withInput(
                                ". . .\n",
                                "--plugins",
                                folder,
                                "stroll",
                                "solve",
                                "-",
                                "--json",
                                "--render",
                                picture.toString())
                        .answer())
                .containsEntry("moves", "RR");
        assertThat(picture).content().contains("<svg");
        assertThat(Run.withInput("...\n", "stroll", "check", "-", "--json", "--plugins=" + folder)
                        .answer())
                .containsEntry("verdict", "sound");
        assertThat(Run.withInput("...\n", "stroll", "verify", "-", "--moves", "RR", "--plugins", folder)
                        .out())
                .contains("cost 2");
        assertThat(Run.withInput("...\n", "stroll", "compare", "-", "--plugins", folder)
                        .out())
                .containsPattern("idastar +optimal +2 ");
    }

    @Test
    void aFaultyPluginIsNamedAndProvesNothing() throws IOException {
        Path classes = scratch.resolve("faulty.jar");
        // The level's width chooses the fault.
        Javac.compile(
                classes,
                "Stroll",
                STROLL.replace("ID", "stroll")
                        .replace("CONSTRUCTOR", "")
                        .replace(
                                "return move.symbol()",
                                "if (level.width() == 3) return null; if (level.width() == 4) at /= 0 * at; return move.symbol()")
                        .replace("return blueprint;", "return blueprint.width() == 5 ? null : blueprint;")
                        .replace("return new Cell(0, at); }", """
                        return level.width() == 8 ? null : new Cell(0, at); }
                        public int players() { return level.width() == 6 ? 12 : 1; }
                        public java.util.Optional<dev.gridsolve.search.Codec<Integer>> codec() {
                            return java.util.Optional.of(dev.gridsolve.search.Codec.of(
                                    at -> level.width() == 7 ? at % 4 : at, bits -> (int) bits));
                        }
                        """));
        pack(classes, Game.class.getName(), "Stroll", bytes -> {});
        Map.of(
                        3, "Stroll$1.step returned null",
                        4, "/ by zero, in Stroll$1.step (Stroll.java:17)",
                        5, "Stroll.level returned null",
                        6, "Stroll$1.players returned 12",
                        7, "the codec loses",
                        8, "Stroll$1.position returned null")
                .forEach((width, blame) -> {
                    for (String verb : List.of("solve", "check")) {
                        Run run =
                                Run.withInput(".".repeat(width), "stroll", verb, "-", "--plugins", plugins.toString());
                        assertThat(run.err()).hasLineCount(1).contains("-: unknown: the game stroll", blame);
                        assertThat(run.exitCode()).isEqualTo(3);
                    }
                });
    }

    @Test
    void aGameWithNamedMovesAndNoHeroGetsEveryCommand() throws IOException {
        Path classes = scratch.resolve("named.jar");
        Javac.compile(
                classes,
                "Stroll",
                STROLL.replace("ID", "stroll")
                        .replace("CONSTRUCTOR", "")
                        .replace("move.symbol() == 'R'", "move.code() == 1")
                        .replace(
                                ".build()",
                                ".splitter(rows -> rows.stream().map(row -> new Excerpt(\"\", 1, row)).toList()).build()")
                        .replace("public Cell position(Integer at, int player) { return new Cell(0, at); }", """
                        public int players() { return 0; }
                        public MoveSyntax syntax() { return MoveSyntax.names(java.util.List.of("back", "go on")); }
                        """));
        pack(classes, Game.class.getName(), "Stroll", bytes -> {});
        String rows =
                Files.writeString(scratch.resolve("rows.txt"), "..\n...\n").toString();
        String flag = "--plugins=" + plugins;
        assertThat(Run.of("stroll", "solve", rows, "--json", flag).answers())
                .extracting(answer -> answer.get("level") + " " + answer.get("moves"))
                .containsExactly(rows + "#1 \"go on\"", rows + "#2 \"go on\" \"go on\"");
        assertThat(Run.of("stroll", "verify", rows + "#2", "--moves", "\"go on\" on", flag)
                        .out())
                .contains("move 2 (on) is illegal: not a move; the moves here are \"go on\"");
        Path page = scratch.resolve("rows.html");
        assertThat(Run.of("stroll", "check", rows + "#2", "--render", page.toString(), flag)
                        .exitCode())
                .isZero();
        assertThat(page).isNotEmptyFile();
    }

    @Test
    void eachBadPluginCostsOneLineAndOnlyItself() throws IOException {
        Files.writeString(plugins.resolve("a-damaged.jar"), "not a jar");
        jar("b-newer.jar", "newer", "", bytes -> bytes[MAJOR_VERSION_BYTE] = 120);
        jar("c-throws.jar", "throws", "throw new IllegalStateException(\"out of order\");", bytes -> {});
        jar("d-taken.jar", "tomb", "", bytes -> {});
        jar("e-reserved.jar", "path", "", bytes -> {});
        jar("f-good.jar", "good", "", bytes -> {});
        jar("g-same-class-name.jar", "twin", "", bytes -> {});

        Run run = Run.of("games", "--json", "--plugins", plugins.toString());

        assertThat(run.answers())
                .extracting(game -> game.get("game"))
                .containsExactlyInAnyOrder("tomb", "snowbros", "snake", "good", "twin");
        assertThat(run.err())
                .hasLineCount(5)
                .containsSubsequence(
                        "a-damaged.jar",
                        "not a readable jar",
                        "b-newer.jar",
                        "newer Java",
                        "c-throws.jar",
                        "out of order",
                        "d-taken.jar",
                        "'tomb' is taken",
                        "e-reserved.jar",
                        "'path' is taken");
        assertThat(run.exitCode()).isZero();
    }
}
