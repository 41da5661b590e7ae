package dev.gridsolve.level;

import static dev.gridsolve.level.Notations.MAZE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class LevelTextPropertiesTest {
    private static final List<String> SAMPLES = List.of(
            "Crypt\ndoor-cost: 3\nlegend: %=wall \"a b\"=exit\n; note\n%###\n#@a#\n---\n #←*\n",
            "Crypt,,\n,,\n\"start: 0,0\",,\n#,\"@\",\n,wall,*\n---,,\na,b,\n",
            "sep=;\n;;#\n;@;*\n; note\n",
            "# # #\n@   *\n\n# # #\n",
            "a\t\t#\n\t\t\n@\t.\t*\n",
            "int[][] x = {{1, 2}, // one\n new int[] {'@', null}};",
            "[[\"@\\u002e*\", \"a b\"], /* two */ [\"..\"]]");
    private static final String DAMAGE = "\n\n\n\r\t  ,,;;\"\"'\\[]{}:=-/#@*.aSu1\0\uFFFD\uD83E←";

    @Property(seed = "7", tries = 5_000)
    void damagedTextGivesALevelOrALocatedError(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        StringBuilder text = new StringBuilder(SAMPLES.get(random.nextInt(SAMPLES.size())));
        for (int edits = random.nextInt(1, 5); edits > 0; edits--) {
            int at = random.nextInt(text.length() + 1);
            int end = Math.min(text.length(), at + random.nextInt(random.nextInt(8) == 0 ? 40 : 2));
            text.replace(at, end, random.nextBoolean() ? "" : "" + DAMAGE.charAt(random.nextInt(DAMAGE.length())));
        }
        Blueprint level;
        try {
            level = MAZE.read(text.toString());
        } catch (LevelException e) {
            assertThat(e.location()).as(text.toString()).isPresent();
            assertThat(e.getMessage()).doesNotContain("\n");
            return;
        } catch (RuntimeException e) {
            throw new AssertionError(text.toString(), e);
        }
        assertThat(tiles(MAZE.read(level.text()))).as(text.toString()).isEqualTo(tiles(level));
    }

    @Property(seed = "8", tries = 2_000)
    void canonicalTextReadsBack(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        List<Tile> choices = new ArrayList<>(MAZE.tiles());
        choices.add(MAZE.tile("cost-77").orElseThrow());
        Size size = new Size(random.nextInt(1, 7), random.nextInt(1, 4));
        int floors = random.nextInt(1, 3);
        Sketch sketch = new Sketch(MAZE, size, floors);
        for (int i = 0; i < 30; i++) {
            Cell cell = new Cell(random.nextInt(floors), random.nextInt(size.height()), random.nextInt(size.width()));
            sketch.put(cell, choices.get(random.nextInt(random.nextInt(4) == 0 ? 3 : choices.size())));
        }
        Blueprint level = sketch.blueprint("", Options.of(MAZE.options(), List.of()));
        Blueprint again = MAZE.read(level.text());
        assertThat(tiles(again)).as(level.text()).isEqualTo(tiles(level));
        assertThat(again.text()).isEqualTo(level.text());
    }

    @Property(seed = "9", tries = 1_000)
    void theShortCutForCleanGridsChangesNothing(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        String glyphs = random.nextBoolean() ? "####....@*a" : "#".repeat(40) + ".".repeat(40) + "@S*aZ1-?";
        int width = random.nextInt(1, 30);
        StringBuilder text = new StringBuilder("; clean\n");
        for (int cell = 1, cells = width * random.nextInt(1, 5); cell <= cells; cell++) {
            text.append(glyphs.charAt(random.nextInt(glyphs.length()))).append(cell % width == 0 ? "\n" : "");
        }
        assertThat(outcome(text.toString())).isEqualTo(outcome(text + "; a comment here takes the general way"));
    }

    private static Object outcome(String text) {
        try {
            Blueprint level = MAZE.read(text);
            byte[] translated = level.translate(tile -> 128 + MAZE.tiles().indexOf(tile));
            List<Cell> starts = new ArrayList<>();
            for (int index = 0; index < level.cellCount(); index++) {
                assertThat(MAZE.tiles().get(translated[index] + 128)).isEqualTo(level.tile(index));
                if (level.tile(index).isStart()) {
                    starts.add(level.cell(index));
                }
            }
            assertThat(level.find(Tile::isStart)).isEqualTo(starts);
            assertThat(level.tiles())
                    .hasSameElementsAs(IntStream.range(0, level.cellCount())
                            .mapToObj(level::tile)
                            .toList());
            return tiles(level);
        } catch (LevelException e) {
            return e.getMessage();
        }
    }

    private static List<String> tiles(Blueprint level) {
        return IntStream.range(0, level.cellCount())
                .mapToObj(index -> level.cell(index) + " " + level.tile(index).name())
                .toList();
    }
}
