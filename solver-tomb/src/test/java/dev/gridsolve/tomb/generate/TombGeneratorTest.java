package dev.gridsolve.tomb.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Options;
import dev.gridsolve.level.Setting;
import dev.gridsolve.random.SplitMix;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Limits;
import dev.gridsolve.spi.Answer;
import dev.gridsolve.spi.Generator;
import dev.gridsolve.spi.Replay;
import dev.gridsolve.spi.Verdict;
import dev.gridsolve.tomb.Tomb;
import dev.gridsolve.tomb.model.Code;
import dev.gridsolve.tomb.model.Layout;
import dev.gridsolve.tomb.model.Maze;
import dev.gridsolve.tomb.model.MoveCodes;
import dev.gridsolve.tomb.plugin.TombGame;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TombGeneratorTest {
    private static final Generator GENERATOR = new TombGame().generator().orElseThrow();

    @Test
    void aThousandTombsOfMixedOptionsAreSoundAndHoldWhatWasAsked() {
        SplitMix random = new SplitMix(5);
        for (int seed = 0; seed < 1000; seed++) {
            Layout layout = new Layout(15 + random.nextInt(14), 13 + random.nextInt(12), 1 + random.nextInt(3));
            int keys = random.nextInt(7);
            int smallKeys = random.nextInt(5);
            int traps = random.nextInt(8);
            int treasures = random.nextInt(4);
            int guards = random.nextInt(3);
            String text = generate(
                    seed,
                    "size=%dx%d floors=%d keys=%d small-keys=%d traps=%d treasures=%d guards=%d loops=%d maze=%s"
                            .formatted(
                                    layout.width(),
                                    layout.height(),
                                    layout.floors(),
                                    keys,
                                    smallKeys,
                                    traps,
                                    treasures,
                                    guards,
                                    random.nextInt(8),
                                    seed % 2 == 0 ? "prim" : "kruskal"));
            Maze maze = Maze.read(text);

            assertThat(Tomb.read(text).check())
                    .as(text)
                    .isInstanceOfSatisfying(
                            Verdict.Sound.class,
                            sound -> assertThat(sound.unreachable()).isEmpty());
            assertThat(maze.layout()).isEqualTo(layout);
            assertThat(maze.find(Code::isKey)).hasSize(keys).hasSameSizeAs(maze.find(Code::isDoor));
            assertThat(List.of(count(text, '!'), count(text, '+'), count(text, '^'), count(text, '$')))
                    .containsExactly(smallKeys, smallKeys, traps, treasures);
            assertThat(maze.guards()).hasSize(guards);
        }
    }

    @Test
    void mechanismsAreSoundAndNoWinGoesRoundOne() {
        for (int seed = 0; seed < 12; seed++) {
            String text = generate(
                    seed,
                    "size=19x15 keys=1 coloured-keys=2 switches=1 teleporters=2 loops=2 floors=" + (1 + seed % 2));
            String header = text.substring(0, text.indexOf('#'));
            String grid = text.substring(header.length());

            assertThat(Tomb.read(text).check()).as(text).isEqualTo(new Verdict.Sound(List.of()));
            assertThat("zZyYxXwv".chars().mapToObj(glyph -> count(grid, (char) glyph)))
                    .containsExactly(1, 1, 1, 1, 1, 1, 2, 2);
            for (char pad : "wv".toCharArray()) {
                assertThat(Tomb.read(header + grid.replace(pad, '.')).check())
                        .as("%s in%n%s", pad, text)
                        .isInstanceOf(Verdict.Unsolvable.class);
            }
        }
    }

    @Test
    void refusesMoreMechanismsThanThereAreLetters() {
        assertThatThrownBy(() -> generate(0, "size=61x61 keys=20 switches=4 coloured-keys=9"))
                .hasMessageContaining("a letter each");
    }

    @Test
    void theSolverWinsThemByThePlainRules() {
        for (int seed = 0; seed < 20; seed++) {
            Tomb tomb =
                    Tomb.read(generate(seed, "size=16x13 floors=2 keys=2 small-keys=2 treasures=1 traps=2 guards=2"));
            Answer.Win win = tomb.solve().orElseThrow();
            assertThat(tomb.replay(win.moves())).isEqualTo(new Replay.Won(win.cost()));
        }
    }

    @Test
    void noWinGoesRoundADoorOrALock() {
        for (int seed = 0; seed < 40; seed++) {
            String text = generate(seed, "size=25x25 keys=4 small-keys=3 treasures=1 loops=6");
            for (int at = 0; at < text.length(); at++) {
                if (text.charAt(at) == '+' || Character.isUpperCase(text.charAt(at))) {
                    String walledUp = text.substring(0, at) + '#' + text.substring(at + 1);
                    assertThat(Tomb.read(walledUp).check()).as(walledUp).isInstanceOf(Verdict.Unsolvable.class);
                }
            }
        }
    }

    @Test
    void guardsCatchMostWhoIgnoreThem() {
        long caught = IntStream.range(0, 20)
                .mapToObj(seed -> generate(seed, "keys=1 guards=2"))
                .filter(text -> {
                    String moves = Tomb.read(text.replaceAll("patrol.*\n", ""))
                            .solve()
                            .orElseThrow()
                            .moves();
                    return Tomb.read(text).replay(moves) instanceof Replay.Illegal;
                })
                .count();
        assertThat(caught).isGreaterThan(15);
    }

    @ParameterizedTest
    @CsvSource({"prim, 0", "prim, 7", "kruskal, 0", "kruskal, 81"})
    void hasExactlyTheLoopsAskedFor(String method, int loops) {
        Maze maze = Maze.read(generate(3, "size=22x21 keys=0 maze=" + method + " loops=" + loops));
        int[] cells = maze.find(code -> code != Code.WALL);
        long joins = Arrays.stream(cells)
                .flatMap(cell -> IntStream.of(maze.step(cell, MoveCodes.RIGHT), maze.step(cell, MoveCodes.DOWN)))
                .filter(next -> next != Maze.NOWHERE)
                .count();

        assertThat(maze.unsealed().cardinality()).isEqualTo(cells.length);
        assertThat(joins - cells.length + 1).isEqualTo(loops);
    }

    @Test
    void everySmallSizeWorksWithTheDefaults() {
        for (int width = 1; width <= 9; width++) {
            for (int height = width < 3 ? 3 : 1; height <= 9; height++) {
                Maze maze = Maze.read(generate(width, "size=" + width + "x" + height));
                assertThat(maze.layout()).isEqualTo(new Layout(width, height, 1));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "keys=26",
                "keys=26 small-keys=10 treasures=10 maze=prim",
                "small-keys=30 loops=20",
                "size=41x1 keys=8",
                "guards=8"
            })
    void fillsCrowdedMazes(String options) {
        assertThat(Tomb.read(generate(1, options)).check())
                .isInstanceOfSatisfying(
                        Verdict.Sound.class,
                        sound -> assertThat(sound.unreachable()).isEmpty());
    }

    @Test
    void aSeedFixesTheLevel() {
        assertThat(generate(1, "size=12x7 keys=1 small-keys=1 traps=1")).isEqualTo("""
                ############
                #@.........#
                #.###.######
                #.+a#.A..^*#
                #.######.#.#
                #..!#......#
                ############
                """);
        assertThat(IntStream.range(0, 6).mapToObj(seed -> generate(seed, "keys=0")))
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "size=2x2 | size 2x2 has no room for both a start and an exit",
                "size=7x7 keys=8 | a tomb of size 7x7 has room for 7 keys, small keys and treasures in all, not 8",
                "size=7x7 floors=2 loops=9 | a tomb of size 7x7 and 2 floors has room for 8 loops, not 9",
                "size=5x5 traps=50 loops=0 | has room for 5 traps, not 50",
                "size=4096x4096 floors=4 | too large",
                "size=9x1 guards=1 | fewer guards"
            })
    void saysWhyOptionsAreImpossible(String options, String message) {
        assertThatThrownBy(() -> generate(0, options))
                .isInstanceOf(LevelException.class)
                .hasMessageContaining(message);
    }

    @Test
    void givesNothingUnprovenWhenItIsStopped() {
        assertThat(GENERATOR.generate(
                        0, options("keys=2"), Limits.NONE.withStates(0).start()))
                .isEmpty();
        assertThat(GENERATOR.generate(
                        0,
                        options("keys=2"),
                        Limits.NONE.withCancellation(() -> true).start()))
                .isEmpty();
    }

    private static String generate(long seed, String options) {
        return GENERATOR.generate(seed, options(options), Budget.unlimited()).orElseThrow();
    }

    private static Options options(String text) {
        return Options.of(
                GENERATOR.options(),
                Arrays.stream(text.split(" ", -1))
                        .map(pair -> new Setting(
                                pair.substring(0, pair.indexOf('=')), pair.substring(pair.indexOf('=') + 1)))
                        .toList());
    }

    private static int count(String text, char glyph) {
        return (int) text.chars().filter(drawn -> drawn == glyph).count();
    }
}
