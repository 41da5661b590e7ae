package dev.gridsolve.cli.render.play;

import static dev.gridsolve.cli.render.Eventually.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.gridsolve.cli.render.Stories;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.PlaceGraph;
import dev.gridsolve.search.Limits;
import dev.gridsolve.search.Stop;
import dev.gridsolve.spi.Answer;
import dev.gridsolve.spi.Game;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SessionTest {
    private static final String TRAP = "...+@!+*";

    private Session session;

    @AfterEach
    void close() {
        session.close();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "tomb|a.@.A*|R",
                "tomb|@a#*/#..A/@..#/#..*|2R",
                "tomb|patrol: 1,2 0,2/@...*/.....|D",
                "snowbros|#.....e#/#...===#/#@..e..#/########|U",
                "snowbros|#......#/#@e..e@#/########|U",
                "snake|size: 4x4|U"
            })
    void hintsLeadToAWinFromOffTheRoute(String game, String level, String detour) {
        open(Stories.playground(game, level.replace('/', '\n')));
        type(detour + "h");
        assertThat(session.moves()).isNotEmpty();
        while (!session.situation().won()) {
            eventually(() -> assertThat(session.situation().news()).contains("Enter makes it"));
            session.press('\n');
        }
        assertThat(session.situation().verdict()).startsWith("Won at cost");
    }

    @Test
    void theNoticeNamesTheMistakeOfAPlayerWhoHasRunOn() {
        Playground level = Stories.playground("tomb", TRAP);
        CountDownLatch typed = new CountDownLatch(1);
        open(new Playground(
                level.opening(),
                (played, budget) -> {
                    Uninterruptibles.awaitUninterruptibly(typed);
                    return level.solver().apply(played, budget);
                },
                Limits.NONE));
        type("RLLLLL");
        typed.countDown();
        eventually(() -> assertThat(session.situation().verdict()).contains("cannot be won after move 3 (left)"));

        type("uuu");
        assertThat(session.situation().verdict()).contains("after move 3");
        type("u");
        assertThat(session.situation().verdict()).isEmpty();
        assertThat(session.situation().status()).isEqualTo("Move 2 · cost 2 · holding small-key");
        type("r");
        assertThat(session.moves()).isEmpty();
    }

    @Test
    void thereIsNoNoticeWithoutAProof() {
        open(new Playground(
                Stories.playground("tomb", TRAP).opening(),
                (played, budget) -> new Answer.Unknown(Stop.TIME),
                Limits.NONE));
        type("RLLh");
        eventually(() -> assertThat(session.situation().news()).startsWith("No hint: out of time"));
        assertThat(session.situation().verdict()).isEmpty();
    }

    @Test
    void aSnakeWithNoMoveLeftHasLost() {
        open(Stories.playground("snake", "size: 4x4\nbody: 0,1 1,1 1,0 2,0 3,0\nfood: 3,3"));
        type("L");
        eventually(() -> assertThat(session.situation().verdict()).contains("cannot be won after move 1"));
    }

    @Test
    void anIllegalMoveSaysWhyAndAWinEndsThePlay() {
        open(Stories.playground("tomb", "A@*."));
        session.press('←');
        assertThat(session.situation().news()).isEqualTo("No: door A needs key a");
        type("RR");
        assertThat(session.moves()).isEqualTo("R");
    }

    @Test
    void roomsArePickedFromAListThatTellsOfShutDoors() {
        Game<?> tomb = Stories.game("tomb");
        PlaceGraph rooms = new PlaceGraph(
                List.of(room("hall", "start"), room("old shed", "key-a"), room("out", "exit")),
                List.of(
                        new PlaceGraph.Link(0, 1, true, Map.of(), null),
                        new PlaceGraph.Link(0, 2, true, Map.of("tile", "door-a"), null)));
        open(Stories.playground(tomb, Blueprint.of(tomb.notation(), rooms, "", List.of())));
        assertThat(session.situation().choices()).hasSize(2).first().asString().contains("old shed", "key a");
        session.press('↓');
        session.press('\n');
        assertThat(session.situation().news()).startsWith("No: ").contains("needs");

        session.pick(0);
        assertThat(session.situation().status()).endsWith("in old shed · holding key a");
        session.press('\n');
        type("h");
        eventually(() -> assertThat(session.situation().news()).startsWith("Hint: out"));
        session.press('\n');
        assertThat(session.situation().won()).isTrue();
    }

    private static PlaceGraph.Place room(String name, String tile) {
        return new PlaceGraph.Place(name, Map.of("tile", tile), null);
    }

    private void open(Playground playground) {
        session = new Session(playground, () -> {});
    }

    private void type(String keys) {
        keys.chars().forEach(key -> session.press((char) key));
    }
}
