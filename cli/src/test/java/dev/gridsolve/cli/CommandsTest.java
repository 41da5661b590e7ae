package dev.gridsolve.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandsTest {
    @TempDir
    Path folder;

    @Test
    void gamesListsAlgorithmsAndOptions() {
        assertThat(Run.of("games").out()).contains("tomb", "snowbros", "snake", "dijkstra", "door-cost", "key-z");
        assertThat(Run.of("games", "--json").answers())
                .extracting(game -> game.get("game"))
                .containsExactlyInAnyOrder("tomb", "snowbros", "snake");
    }

    @Test
    void helpAndCompletionKnowEachGamesOptions() {
        assertThat(Run.of("snowbros", "solve", "--help").out()).contains("--jump", "--[no-]chains");
        assertThat(Run.of("snake", "--help").out()).contains("solve").doesNotContain("check");
        assertThat(Run.of("completion").out()).contains("--door-cost", "--drop-through");
        assertThat(Run.of().exitCode()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"RRR, won, 0, cost 7", "RR, unfinished, 1, do not win", "RUR, illegal, 1, move 2 (U)"})
    void verifyTellsTheCostOrTheFault(String moves, String status, int exitCode, String words) {
        Run run = Run.withInput("@.^*\n", "tomb", "verify", "-", "--moves", moves);
        assertThat(run.out()).contains(words);
        assertThat(run.exitCode()).isEqualTo(exitCode);
        assertThat(Run.withInput("@.^*\n", "tomb", "verify", "-", "--moves", moves, "--json")
                        .answer())
                .containsEntry("status", status);
    }

    @Test
    void verifyDrawsTheMovesUpToTheIllegalOne(@TempDir Path folder) {
        Path picture = folder.resolve("moves.svg");
        Run run = Run.withInput("@...*\n", "tomb", "verify", "-", "--moves", "RRUR", "--render", picture.toString());
        assertThat(run.out()).contains("@───╴ · *");
        assertThat(picture).content(UTF_8).contains("move 3 (U) is illegal");
    }

    @Test
    void checkSuggestsFixesOrSaysThatItFoundNone() {
        Run run = Run.withInput("@.Aa*\n", "tomb", "check", "-", "--suggest", "--json");
        assertThat(run.out())
                .contains("\"at\":[0,1],\"tile\":\"key-a\",\"from\":[0,3]")
                .contains("\"at\":[0,2],\"tile\":\"floor\",\"removes\":\"door-a\"");
        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(Run.withInput("@##*\n", "tomb", "check", "-", "--suggest").out())
                .contains("Fixes    none found");
    }

    @Test
    void checkGivesVerdictsAndWitnesses() {
        Run stuck = Run.withInput(".+@!+*\n", "tomb", "check", "-", "--json");
        assertThat(stuck.answer()).containsEntry("verdict", "soft-lock").containsEntry("stuckMoves", "RLL");
        assertThat(stuck.exitCode()).isEqualTo(1);
        assertThat(Run.withInput("collect: keys\n@Aa\n", "tomb", "check", "-", "--json")
                        .out())
                .contains("\"unsolvable\"", "{\"what\":\"key a\",\"at\":[0,2],\"why\":", "door A");
        assertThat(Run.withInput("@aA*\n", "tomb", "check", "-").out()).contains("sound");
        assertThat(Run.withInput("", "tomb", "check", "-", "--json").answer()).containsEntry("verdict", "invalid");
    }

    @Test
    void compareSaysWhyAnAlgorithmCannotTakeALevel() {
        Run run = Run.withInput("@^.*\n", "tomb", "compare", "-");
        assertThat(run.out()).containsPattern("dijkstra +optimal +7 ").containsPattern("bfs +invalid .*cost");
        assertThat(run.exitCode()).isZero();
    }

    @Test
    void compareIsATournamentInAGameOfChance() {
        Run run = Run.of("snake", "compare", "--size", "4x4", "--games", "6", "--algorithm", "auto,cycle", "--json");
        assertThat((List<?>) run.answer().get("results"))
                .hasSize(2)
                .allSatisfy(row -> assertThat(row.toString()).contains("games=6", "wins=6", "confidence95=["));
    }

    @Test
    void generatedLevelsFeedTheOtherCommands() throws IOException {
        Path levels = folder.resolve("tombs.jsonl");
        assertThat(Run.of("tomb", "generate", "--seed", "3", "--count", "4", "--out", levels.toString())
                        .exitCode())
                .isZero();
        assertThat(Run.of("tomb", "check", levels.toString(), "--json").answers())
                .extracting(answer -> answer.get("level") + " " + answer.get("verdict"))
                .containsExactly("tomb-3 sound", "tomb-4 sound", "tomb-5 sound", "tomb-6 sound");
        assertThat(Files.readAllLines(levels).get(1) + "\n")
                .isEqualTo(Run.of("tomb", "generate", "--seed", "4", "--json").out());
    }

    @Test
    void aFailedRunLeavesTheOldFile() throws IOException {
        Path levels = Files.writeString(folder.resolve("tombs.jsonl"), "old");
        assertThat(Run.of("tomb", "generate", "--size", "3x3", "--keys", "26", "--out", levels.toString())
                        .exitCode())
                .isEqualTo(2);
        assertThat(folder.toFile().list()).containsExactly("tombs.jsonl");
        assertThat(levels).hasContent("old");
    }

    @Test
    void showPrintsCanonicalText() {
        assertThat(Run.withInput("S,.,X\r\n#,#,#\r\n", "tomb", "show", "-").out())
                .isEqualTo("@.*\n###\n");
    }
}
