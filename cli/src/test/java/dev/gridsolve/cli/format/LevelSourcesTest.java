package dev.gridsolve.cli.format;

import static dev.gridsolve.cli.format.Maps.json;
import static dev.gridsolve.cli.format.Reading.showAll;
import static dev.gridsolve.cli.format.Reading.sources;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.level.rows.SizeLimits;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LevelSourcesTest {
    private static final String ENTRY = json("{'id': 'a', 'level': '@*'}\n");

    @TempDir
    Path folder;

    @Test
    void oneBadLineDoesNotStopTheOthers() {
        String lines = json("""
                \uFEFF{'id': 'a', 'cost': 1, 'level': '@*'}\r
                \s
                {'id': 'b', 'level': '@*\r
                {'id': 7, 'level': ['@.', '.*']}
                {'id': 'c'}
                {'level': '@?'}
                {'level': [[1, '@']], 'id': 'é'}""");
        List<String> levels = showAll(sources(lines), List.of("-"));
        assertThat(levels).hasSize(6);
        assertThat(levels.get(0)).isEqualTo("a: @*\n");
        assertThat(levels.get(1)).startsWith("-: line 3, column 25: this is not valid JSON: it ends too soon");
        assertThat(levels.get(2)).isEqualTo("7: @.\n.*\n");
        assertThat(levels.get(3)).startsWith("c: line 5 of - has no \"level\"");
        assertThat(levels.get(4)).startsWith("-#6: line 1, column 2: unknown glyph '?'");
        assertThat(levels.get(5)).isEqualTo("é: 1@\n");
    }

    @Test
    void givesALevelBeforeTheNextLineArrives() throws IOException {
        InputStream notYet = stream(ENTRY);
        InputStream in = new SequenceInputStream(stream(ENTRY), notYet);
        assertThat(sources(in).open(List.of("-")).next().name()).isEqualTo("a");
        assertThat(notYet.available()).isEqualTo(ENTRY.length());
    }

    @Test
    void linesMayBeOfAnyLengthUpToTheLimit() {
        byte[] megabyte = new byte[1 << 20];
        Arrays.fill(megabyte, (byte) ' ');
        List<InputStream> parts = new ArrayList<>(List.of(stream(ENTRY.repeat(5000) + "{")));
        for (int i = 0; i <= SizeLimits.MAX_BYTES >> 20; i++) {
            parts.add(new ByteArrayInputStream(megabyte));
        }
        parts.add(stream("}\n" + " ".repeat(200_000) + ENTRY + ENTRY));
        List<String> levels = showAll(sources(new SequenceInputStream(Collections.enumeration(parts))), List.of("-"));
        assertThat(levels)
                .hasSize(5003)
                .filteredOn(level -> !level.equals("a: @*\n"))
                .containsExactly("-: line 5001, column 1: the line is larger than the limit of 64 MB a level");
    }

    @Test
    void tellsJsonApartByWhatIsInIt() {
        assertThat(Reading.show(json("{\n  'id': 'x',\n  'level': '@*'\n}"))).isEqualTo("@*\n");
        assertThat(Reading.show(json("{'level': '@*',\n 'id': 'x'}"))).isEqualTo("@*\n");
        assertThat(Reading.show(json("{'@.', '.*'};"))).isEqualTo("@.\n.*\n");
        assertThat(Reading.show(json("{'grid': ['@*']}"))).contains("no Tiled map and has no \"level\"");
    }

    @Test
    void aFolderGivesItsLevelsByName() throws IOException {
        Files.createDirectories(folder.resolve("b/empty"));
        Files.writeString(folder.resolve("c.CSV"), "@,*");
        Files.writeString(folder.resolve("b/many.jsonl"), ENTRY);
        Files.writeString(folder.resolve("a.anything"), "*@");
        for (String other : List.of(".hidden", "README.txt", "a.png", "c.txt~", "results.tsv")) {
            Files.writeString(folder.resolve(other), "file\tcost\n");
        }
        Files.writeString(folder.resolve("tiles.json"), Maps.JSON_TILESET);
        assertThat(showAll(sources(""), List.of(folder.toString())))
                .containsExactly(
                        folder.resolve("a.anything") + ": *@\n", "a: @*\n", folder.resolve("c.CSV") + ": @*\n");
    }

    @Test
    void whatCannotBeReadIsOneBadLevel() throws IOException {
        Path empty = Files.createDirectory(folder.resolve("empty"));
        Path none = Files.writeString(folder.resolve("none.jsonl"), "\n");
        Path some = Files.writeString(folder.resolve("some.jsonl"), ENTRY);
        Path huge = folder.resolve("huge.txt");
        try (RandomAccessFile file = new RandomAccessFile(huge.toFile(), "rw")) {
            file.setLength(SizeLimits.MAX_BYTES + 1);
        }
        List<String> arguments =
                List.of(folder + "/absent", "" + empty, "" + none, "" + huge, some + "#b", some + "#a");
        assertThat(showAll(sources(""), arguments))
                .containsExactly(
                        folder + "/absent: no such file or folder",
                        empty + ": the folder has no levels in it",
                        none + ": the file has no levels in it",
                        huge + ": the file is larger than the limit of 64 MB a level",
                        some + "#b: the file has no level called 'b'",
                        "a: @*\n");
    }

    @Test
    void aLevelOfADamagedFileTellsOfTheDamage() throws IOException {
        Path project = Files.writeString(folder.resolve("game.ldtk"), "{");
        assertThat(showAll(sources(""), List.of(project + "#Cellar")))
                .singleElement()
                .asString()
                .endsWith("it ends too soon");
    }

    private static InputStream stream(String text) {
        return new ByteArrayInputStream(text.getBytes(UTF_8));
    }
}
