package dev.gridsolve.tomb;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Setting;
import dev.gridsolve.search.Limits;
import dev.gridsolve.spi.Answer;
import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Levels with known answers. A slash stands between their lines. */
class SolveTest {
    private static final String CLASSIC = "S.a.#b/##A.#B/c...../C#D#E./..d.F./G#.#.#/H.e..X";

    private static Tomb tomb(String level, Setting... options) {
        return Tomb.read(level.replace('/', '\n'), options);
    }

    private static Tomb vault(String name) throws IOException {
        try (InputStream in = SolveTest.class.getResourceAsStream("/vaults/" + name + ".txt")) {
            return Tomb.read(new String(in.readAllBytes(), UTF_8));
        }
    }

    private static long provenCost(Tomb tomb, Answer answer) {
        assertThat(answer).isInstanceOf(Answer.Optimal.class);
        assertThat(answer.orElseThrow().fault(tomb.play())).isEmpty();
        return answer.orElseThrow().cost();
    }

    @ParameterizedTest
    @CsvSource({"1, false, 15", "3, false, 19", "1, true, 11", "3, true, 15"})
    void solvesTheClassicMap(String doorCost, String ignoreDoors, long cost) {
        Tomb tomb = tomb(CLASSIC, new Setting("door-cost", doorCost), new Setting("ignore-doors", ignoreDoors));
        assertThat(provenCost(tomb, tomb.solve())).isEqualTo(cost);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rows and columns differ          | S..../####./X....                         | 10
            a detour beats a weight          | S9X/...                                   | 4
            the start is the goal            | exit: 0,0/@.                              | 0
            costs outgrow an int             | door-cost: 2000000000/@aAA*               | 4000000002
            a way round a door               | @.A.a/.###./.....                         | 8
            a key lies twice                 | a..@.a.Ab                                 | 5
            the last branch is entered twice | z......a/#######@/#######A/#######b       | 14
            a key on the way opens a door    | collect: cells/door-cost: 3/G#G/@#g/f#@   | 9
            a lock is left shut              | .+@!+*                                    | 3
            the grid is one column wide      | @/./*                                     | 2
            stairs lead one way              | @>*/---/...                               | 2
            a guard must be waited for       | patrol: 1,1 1,3/@#.#*/.....               | 11
            """)
    void everyAlgorithmFindsTheBestCost(String trap, String level, long cost) {
        Tomb tomb = tomb(level);
        for (String algorithm : new String[] {"auto", "dijkstra", "astar", "idastar"}) {
            assertThat(provenCost(tomb, tomb.solve(algorithm, Limits.NONE)))
                    .as(trap + ", " + algorithm)
                    .isEqualTo(cost);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            @aBb                    | key b at 0,3 lies behind door B
            @!++*                   | small key
            a←@→b                   | one-way steps
            patrol: 0,1 0,2/@..*    | guard who starts at 0,1
            """)
    void namesTheCause(String level, String cause) {
        assertThat(tomb(level).solve())
                .isInstanceOfSatisfying(
                        Answer.Unsolvable.class,
                        answer -> assertThat(answer.reason()).contains(cause));
    }

    /** The grid is read eight cells at a time, so each width meets the end of the array differently. */
    @Test
    void crossesTinyGridsOfEverySize() {
        for (int width = 1; width <= 18; width++) {
            for (int height = 1; height <= 4; height++) {
                String corners = "start: 0,0/exit: " + (height - 1) + "," + (width - 1);
                Tomb tomb = tomb(corners + ("/" + ".".repeat(width)).repeat(height));
                assertThat(provenCost(tomb, tomb.solve())).isEqualTo(width + height - 2);
            }
        }
    }

    @Test
    void breadthFirstRefusesUnequalCosts() {
        assertThatThrownBy(() -> tomb("@^*").solve("bfs", Limits.NONE))
                .isInstanceOf(LevelException.class)
                .hasMessageContaining("use dijkstra");
    }

    /** The limits on states are some three times what is needed, and far below what a weak bound takes. */
    @ParameterizedTest
    @CsvSource({"one-1, 6084, 150", "four-0, 2202, 70", "loops-5, 3208, 3500"})
    void solvesVaultsInFewStates(String name, long cost, long states) throws IOException {
        Tomb vault = vault(name);
        assertThat(provenCost(vault, vault.solve(Limits.NONE.withStates(states))))
                .isEqualTo(cost);
    }

    @Test
    void aSearchThatIsCutShortStillGivesAWinAndABound() throws IOException {
        Tomb vault = vault("loops-5");
        Answer.Win win = vault.solve(Limits.NONE.withStates(5)).orElseThrow();

        assertThat(win).isInstanceOf(Answer.Feasible.class);
        assertThat(win.fault(vault.play())).isEmpty();
        assertThat(win.lowerBound().orElseThrow()).isBetween(2000L, 3208L);
    }

    @Test
    void collectsAThousandTreasuresInABranchingMaze() {
        Tomb comb = tomb("@" + ".".repeat(1998) + "/" + "$#".repeat(999) + "$");
        assertThat(provenCost(comb, comb.solve(Limits.NONE.withStates(10)))).isEqualTo(2 * 1998 + 2 * 1000);
    }

    @Test
    void ordersMoreTreasuresThanASetOfBitsHolds() {
        Tomb ring = tomb("@" + ".$".repeat(50) + "/." + "#".repeat(99) + "./$" + ".$".repeat(50));
        assertThat(provenCost(ring, ring.solve())).isEqualTo(204);
    }

    @Test
    void crossesOpenGround() {
        String empty = ("/" + ".".repeat(200)).repeat(198);
        Tomb hall = tomb("@" + ".".repeat(198) + "a" + empty + "/*A" + "#".repeat(198), new Setting("collect", "keys"));
        assertThat(provenCost(hall, hall.solve())).isEqualTo(3 * 199);
    }

    @Test
    void exploresALargeMazeWithoutLoops() {
        Tomb comb = tomb("collect: cells/@" + ".".repeat(400) + ("/" + ".#".repeat(200) + ".").repeat(300));
        assertThat(provenCost(comb, comb.solve())).isEqualTo(2 * (400 + 201 * 300) - (400 + 300));
    }
}
