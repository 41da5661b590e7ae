package dev.gridsolve.cli.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.Location;
import dev.gridsolve.level.Notation;
import dev.gridsolve.level.Option;
import dev.gridsolve.level.Setting;
import dev.gridsolve.level.Tile;
import dev.gridsolve.paint.Shape;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class DotTest {
    private static final Notation ROOMS = Notation.builder(Tile.of("floor", ".", Shape.FLOOR))
            .tiles(Tile.of("start", "@", Shape.PLAYER))
            .options(Option.of("has", "ITEM", "", item -> item).repeated(), Option.integer("door-cost", "", 1, 9))
            .graphs()
            .build();

    static List<Arguments> graphs() {
        return List.of(
                arguments("digraph { a -> b -> c [k=1] }", "a;b;c;a -> b [k='1'];b -> c [k='1']"),
                arguments("\uFEFF// x\r\n# y\r\n/* z */ Graph G {\r\na -- b\r\n} // end", "a;b;a -> b [dir='both']"),
                arguments("digraph\n{ a -> b [dir=back]; a -> b [dir=none] }", "a;b;b -> a;a -> b [dir='both']"),
                arguments("graph { a -- b [dir=forward] }", "a;b;a -> b"),
                arguments("strict graph { a -- b [k=1]; b -- a [m=2] }", "a;b;a -> b [k='1', m='2', dir='both']"),
                arguments("digraph { a -> b [key=0]; a -> b [key=0, k=1]; a -> b }", "a;b;a -> b [k='1'];a -> b"),
                arguments("digraph { a -> {b, c} }", "a;b;c;a -> b;a -> c"),
                arguments("digraph { a; node [k=1]; { node [k=2] a b } c }", "a;b [k='2'];c [k='1']"),
                arguments(
                        "digraph { subgraph s { edge [k=1] a } subgraph s { a -> b } b -> a }",
                        "a;b;a -> b [k='1'];b -> a"),
                arguments("digraph { table:n -> 墓 -> -1.5 }", "table;墓;'-1.5';table -> 墓;墓 -> '-1.5'"),
                arguments("digraph { \"a \\\"b\" [k=\"x\\\ny\" + \"\\G\\\\\"] }", "'a \\'b' [k='xy\\G\\\\']"),
                arguments("digraph { a [k=<<b>x</b>>] b [k=<<i>y</i>>] }", "a [k='<b>x</b>'];b [k='<i>y</i>']"),
                arguments("digraph { node [label=\"\\N\"] \"node\" }", "'node'"),
                arguments(
                        "digraph { rankdir=LR pad=1 tool=x title=T\ngraph [doorCost=2, has=\"a\\nb\n c\"] a }",
                        "title='T';'door-cost'='2';has='a\nb\nc';a"));
    }

    @ParameterizedTest
    @MethodSource("graphs")
    void readsAsGraphvizDoes(String text, String statements) {
        String canonical = "digraph {\n  " + statements.replace(";", "\n  ").replace('\'', '"') + "\n}\n";
        assertThat(Reading.show(ROOMS, text)).isEqualTo(canonical);
        assertThat(Reading.show(ROOMS, canonical)).isEqualTo(canonical);
    }

    static List<Arguments> faults() {
        return List.of(
                arguments("digraph {\na -> b", "line 2, column 6: the graph ends too early"),
                arguments("digraph {\na -> ; }", "line 2, column 6: ';' cannot follow '->'"),
                arguments("digraph {\na [k=\"x] }", "line 2, column 6: the closing \" of this string is missing"),
                arguments("digraph {\na [tile=small-key] }", "line 2, column 14: '-' cannot stand here"),
                arguments("digraph {\nhall-2 }", "line 2, column 1: DOT needs double quotes round 'hall-2'"),
                arguments("digraph {\na -- b }", "line 2, column 3: a digraph joins its nodes with ->"),
                arguments("graph {\na -> b }", "line 2, column 3: a graph joins its nodes with --"),
                arguments("digraph {\na, b -> c }", "line 2, column 4: write a list of nodes in braces"),
                arguments("digraph {\na -> b [dir=up] }", "line 2, column 1: dir cannot be 'up'"),
                arguments("digraph {}\ndigraph {}", "line 2, column 1: there is more after"),
                arguments("digraph {\ndoorcots=2 }", "line 2, column 1: unknown option 'doorcots' (did you mean"),
                arguments("digraph {\n{ has=a } }", "line 2, column 3: 'has' is an option of the whole graph"),
                arguments("digraph { legend=\"a=floor\nb=flor\" }", "line 2, column 1: the legend gives 'b'"),
                arguments("digraph " + "{".repeat(5000), "line 1, column 109: subgraphs nest over 100 deep"));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void saysWhereAndWhy(String text, String message) {
        assertThat(Reading.show(ROOMS, text)).startsWith(message).doesNotContain("\n");
    }

    @Test
    void damagedTextReadsBackOrIsRefusedInALine() {
        SplittableRandom random = new SplittableRandom(3);
        String damage = "{}[]<>\"\\-+=,;:/*#\n a1é";
        for (int i = 0; i < 2000; i++) {
            StringBuilder text =
                    new StringBuilder((String) graphs().get(i % graphs().size()).get()[0]);
            int at = random.nextInt(text.indexOf("{") + 1, text.length());
            text.replace(at, at + random.nextInt(3), "" + damage.charAt(random.nextInt(damage.length())));
            String shown = Reading.show(ROOMS, text.toString());
            if (shown.startsWith("digraph")) {
                assertThat(Reading.show(ROOMS, shown)).as(text.toString()).isEqualTo(shown);
            } else {
                assertThat(shown).as(text.toString()).matches("line \\d+, column \\d+: .*");
            }
        }
    }

    @Test
    void locatesPlacesAndLinksAndTakesFlags() {
        Blueprint level = Reading.sources("digraph { start=a\na -> b -> c\n b [k=1] }")
                .open(List.of("-"))
                .next()
                .load()
                .read(ROOMS, List.of(new Setting("start", "c")));
        assertThat(level.starts()).containsExactly(new Cell(0, 2));
        assertThat(level.location(new Cell(0, 1))).contains(new Location(3, 2));
        assertThat(level.location(new Cell(1, 1))).contains(new Location(2, 6));
    }

    @Test
    void findsGraphsByNameAndByText(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("a.gv"), "diagraph { a }");
        Files.writeString(folder.resolve("b.jsonl"), "{\"level\": \"graph { a }\"}");
        Files.writeString(folder.resolve("c.txt"), "Graph\n{\"@.\"}");
        assertThat(Reading.sources("").open(List.of(folder.toString())))
                .toIterable()
                .map(level -> Reading.show(level, ROOMS))
                .containsExactly(
                        "line 1, column 1: a DOT file starts with 'digraph {' or 'graph {', and not with 'diagraph'",
                        "digraph {\n  a\n}\n",
                        "title: Graph\n@.\n");
        assertThat(Reading.show(Reading.PLATFORMER, "graph { a }")).contains("the levels of this game are grids");
    }
}
