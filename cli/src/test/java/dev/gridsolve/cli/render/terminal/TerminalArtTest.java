package dev.gridsolve.cli.render.terminal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridsolve.cli.Run;
import dev.gridsolve.cli.io.Interruption;
import dev.gridsolve.cli.io.Terminal;
import dev.gridsolve.cli.render.Stories;
import dev.gridsolve.cli.render.Story;
import dev.gridsolve.cli.render.film.Film;
import dev.gridsolve.cli.render.film.Playhead;
import dev.gridsolve.cli.render.film.Playthrough;
import dev.gridsolve.cli.render.film.Sampling;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Size;
import dev.gridsolve.spi.Unreachable;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;

class TerminalArtTest {
    private static final Size SCREEN = new Size(40, 10);

    private final StringWriter out = new StringWriter();
    private final Interruption interruption = new Interruption();
    private final Watch watch = new Watch(
            new Terminal(InputStream.nullInputStream(), new PrintWriter(out), new PrintWriter(out), true, true, false),
            interruption);

    @Test
    void theMapShowsTheRouteBetweenTheLevelsGlyphs() {
        assertThat(draw(Stories.played("tomb", "@..#a\n.#...\n.#A#*\n", "RRDRRUDD"), false))
                .isEqualTo("""
                        @───╮ ██a
                        · ██╰───┤
                        · ██A ██*
                        """);
    }

    @Test
    void diagonalStepsSlant() {
        String map = "...\n...\n...\n";

        assertThat(Run.withInput(map, "path", "-", "--from", "0,0", "--to", "2,2")
                        .out())
                .contains("· ╲ ·");
        assertThat(Run.withInput(map, "path", "-", "--from", "2,0", "--to", "0,2")
                        .out())
                .contains("· ╱ ·");
    }

    @Test
    void floorsStandSideBySide() {
        assertThat(draw(Stories.played("tomb", "@..>\n---\n*..<\n", "RRR>LLL"), false))
                .isEqualTo("""
                        floor 0   floor 1
                        @─────>   *─────<
                        """);
    }

    @Test
    void aLegendsGlyphsAreShownAsTheUsualOnes() {
        assertThat(draw(Stories.played("tomb", "legend: M=start B=wall G=treasure\nMBG\n...\n", ""), false))
                .startsWith("@ ██$\n");
    }

    @Test
    void aChecksFindingsShowWithoutColour() {
        Story level = Stories.played("tomb", "*@..#a\n", "");
        Story story = new Story(
                "",
                "",
                level.backdrop(),
                List.of(),
                level.play(),
                "",
                List.of(new Cell(0, 3)),
                List.of(new Unreachable("key a", new Cell(0, 5), "walls")));

        assertThat(draw(story, false)).isEqualTo("* @ · × ██a?\n");
    }

    @Test
    void aFullSnakeIsOneLineWithAHeadAndATail() {
        String map = draw(Stories.snake(4), false);

        assertThat(map).doesNotContain("·").hasLineCount(4);
        assertThat(map.replaceAll("[^▲▼◄►]", "")).hasSize(1);
        assertThat(map.replaceAll("[^╹╻╸╺]", "")).hasSize(1);
    }

    @Test
    void colourChangesNoGlyphAndEndsWithEachLine() {
        Story story = Stories.played("tomb", "@.a.A*\n", "RRRRR");
        String coloured = draw(story, true);

        assertThat(coloured).contains("\033[38;5;").endsWith("\033[0m\n");
        assertThat(coloured.replaceAll("\033\\[[0-9;]*m", "")).isEqualToIgnoringWhitespace(draw(story, false));
    }

    @Test
    void aHugeMapIsNotPrinted() {
        assertThat(draw(Stories.played("tomb", "@" + ".".repeat(300) + "*", ""), false))
                .isEqualTo("(a 302x1 map is too large to print; --render draws it)\n");
    }

    @Test
    void watchingOverwritesOnlyTheLinesThatChange() {
        watch.play(Stories.titled(Stories.corridor(), Stories.MARKUP), SCREEN, () -> {});
        String shown = out.toString();

        assertThat(shown).startsWith(Screen.ENTER).endsWith("Solved\033[K" + Screen.LEAVE);
        assertThat(shown).as("one clearing, and none by the title").containsOnlyOnce("\033[2J");
        assertThat(shown).as("the top wall").containsOnlyOnce("\033[2H");
    }

    @Test
    void anInterruptionRestoresTheTerminalAtOnce() {
        watch.play(Stories.corridor(), SCREEN, interruption::request);

        assertThat(out.toString()).endsWith(Screen.LEAVE).doesNotContain("Tick 1");
    }

    @Test
    void aFailureRestoresTheTerminalToo() {
        assertThatThrownBy(() -> watch.play(Stories.corridor(), SCREEN, () -> {
                    throw new IllegalStateException();
                }))
                .isInstanceOf(IllegalStateException.class);

        assertThat(out.toString()).endsWith(Screen.LEAVE);
    }

    @Test
    void aSmallTerminalFollowsThePlayer() {
        String level = "@" + ".".repeat(99) + "\n" + (".".repeat(100) + "\n").repeat(29) + ".".repeat(99) + "*\n";
        Film film = Film.of(
                new Playthrough(Stories.played("tomb", level, "R".repeat(99) + "D".repeat(30))), Sampling.INTERACTIVE);
        Playhead playhead = new Playhead(film);
        var picture = Watch.picture(playhead, SCREEN, false);

        for (int frame = 0; frame <= film.lastFrame(); frame++) {
            playhead.seek(frame);
            assertThat(picture.get())
                    .hasSize(SCREEN.height())
                    .allMatch(line -> line.length() < SCREEN.width())
                    .anyMatch(line -> line.contains("@"));
        }
    }

    @Test
    void watchingNeedsATerminal() {
        Run run = Run.withInput(Stories.CORRIDOR, "tomb", "solve", "-", "--watch");

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains("--watch needs a terminal");
        assertThat(run.out()).doesNotContain("\033");
    }

    private static String draw(Story story, boolean colour) {
        return TextMap.draw(new Playthrough(story), colour);
    }
}
