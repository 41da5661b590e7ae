package dev.gridsolve.tomb.solve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.level.Setting;
import dev.gridsolve.search.Limits;
import dev.gridsolve.spi.Answer;
import dev.gridsolve.spi.Replay;
import dev.gridsolve.spi.Verdict;
import dev.gridsolve.tomb.Tomb;
import dev.gridsolve.tomb.TombBuilder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Levels with far too many states to list. Each must be settled within a count of states, and so on any machine. */
class ScaleTest {
    private static final Limits LITTLE = Limits.NONE.withStates(300_000);

    private static Tomb level(String name) throws IOException {
        try (InputStream text = ScaleTest.class.getResourceAsStream("/hard/" + name + ".txt")) {
            return Tomb.read(new String(text.readAllBytes(), StandardCharsets.UTF_8));
        }
    }

    @ParameterizedTest
    @CsvSource({"wings-12-a, 366, true", "wings-12-b, 364, false", "sweep-8x8-one-guard, 63, true"})
    void provesTheCostAndTheVerdict(String name, long cost, boolean sound) throws IOException {
        Tomb tomb = level(name);
        Answer.Win win = tomb.solve(LITTLE).orElseThrow();
        assertThat(win).isEqualTo(new Answer.Optimal(cost, win.moves()));
        assertThat(tomb.replay(win.moves())).isEqualTo(new Replay.Won(cost));
        assertThat(tomb.check(LITTLE)).isInstanceOf(sound ? Verdict.Sound.class : Verdict.SoftLock.class);
    }

    @ParameterizedTest
    @CsvSource({"guard-blocks-exit, no way past", "one-small-key-short-25, only 1 small key"})
    void decidesBeforeItOptimises(String name, String cause) throws IOException {
        assertThat(level(name).solve(LITTLE))
                .isInstanceOfSatisfying(
                        Answer.Unsolvable.class,
                        lost -> assertThat(lost.reason()).contains(cause));
        assertThat(level(name).check(LITTLE)).isInstanceOf(Verdict.Unsolvable.class);
    }

    @Test
    void goesOnWhereTheFastPathHasNoProof() throws IOException {
        assertThat(level("ring-not-optimal").solve(LITTLE))
                .isInstanceOfSatisfying(
                        Answer.Optimal.class, win -> assertThat(win.cost()).isEqualTo(108));
    }

    /** Ten dungeons off a hub, each a comb of eight locked rooms that hold the next key. The last opens the throne. */
    private static TombBuilder overworld() {
        TombBuilder plan = new TombBuilder();
        TombBuilder.Room hub = plan.room("hub").start();
        TombBuilder.Door throne = plan.oneWay(hub, plan.room("throne").exit());
        for (int dungeon = 0; dungeon < 10; dungeon++) {
            TombBuilder.Room hall = plan.room("hall" + dungeon).gives("key" + dungeon);
            plan.door(hub, hall);
            for (int cell = 0; cell < 8; cell++) {
                plan.door(hall, plan.room("cell" + dungeon + "x" + cell).gives("key" + dungeon))
                        .spends("key" + dungeon);
            }
            plan.room("cell" + dungeon + "x7").gives("medal" + dungeon);
            throne.needs("medal" + dungeon);
        }
        return plan;
    }

    @Test
    void checksManyDungeonsWithKeysOfTheirOwn() {
        Limits few = Limits.NONE.withStates(10_000);
        assertThat(overworld().build().check(few)).isInstanceOf(Verdict.Sound.class);

        TombBuilder wasteful = overworld();
        wasteful.door(wasteful.room("hall0"), wasteful.room("closet")).spends("key0");
        assertThat(wasteful.build().check(few))
                .isInstanceOfSatisfying(
                        Verdict.SoftLock.class,
                        lock -> assertThat(lock.stuckMoves()).isEqualTo("hall0 closet"));

        TombBuilder pitted = overworld();
        pitted.oneWay(pitted.room("cell9x3"), pitted.room("pit"));
        pitted.oneWay(pitted.room("pit"), pitted.room("hub")).needs("medal2");
        assertThat(pitted.build().check(few))
                .isInstanceOfSatisfying(
                        Verdict.SoftLock.class,
                        lock -> assertThat(lock.stuckMoves()).isEqualTo("hall9 cell9x3 pit"));
    }

    /** Each closet gives its key back. The first key lies just below the ledge. */
    @Test
    void aKeyOnTheLandingCountsForTheLocksBelow() {
        TombBuilder plan = new TombBuilder();
        TombBuilder.Room hall = plan.room("hall").gives("key");
        plan.oneWay(plan.room("ledge").start(), hall);
        for (int closet = 0; closet < 40; closet++) {
            plan.door(hall, plan.room("closet" + closet).gives("key")).spends("key");
        }
        plan.door(hall, plan.room("throne").exit()).spends("key");
        assertThat(plan.build().check(Limits.NONE.withStates(2_000))).isInstanceOf(Verdict.Sound.class);
    }

    @Test
    void locksThatEachHaveAKeyBeforeThemTakeOneMatching() {
        Tomb tomb = Tomb.read(Tomb.generate(1, new Setting("size", "81x81"), new Setting("small-keys", "60")));
        assertThat(tomb.check(Limits.NONE.withStates(300))).isInstanceOf(Verdict.Sound.class);
    }

    /** The red key must go round by the closet first. Spent at once, it leaves the blue key nowhere to be wasted. */
    @Test
    void theOrderOfLocksCountsWithTwoKindsOfKey() {
        TombBuilder plan = new TombBuilder();
        TombBuilder.Room hall = plan.room("hall").start().gives("red");
        plan.door(hall, plan.room("well").gives("blue")).spends("red");
        plan.door(hall, plan.room("throne").exit()).spends("blue");
        plan.door(hall, plan.room("closet").gives("red")).spends("red");
        plan.door(plan.room("closet"), plan.room("cellar")).spends("blue");
        assertThat(plan.build().check()).isInstanceOf(Verdict.SoftLock.class);
    }

    /** Each dungeon has four keys and five locks, of which any four will do. */
    @Test
    void theOutcomesOfOneDungeonDoNotMultiplyThoseOfTheNext() {
        StringBuilder header = new StringBuilder();
        StringBuilder hall = new StringBuilder("@");
        StringBuilder row = new StringBuilder("#");
        for (int dungeon = 0; dungeon < 12; dungeon++) {
            char key = (char) ('α' + dungeon);
            char lock = (char) ('а' + dungeon);
            header.append("tile: k%1$d gives 4 key%1$d\ntile: l%1$d spends key%1$d\nlegend: %2$c=k%1$d %3$c=l%1$d\n"
                    .formatted(dungeon, key, lock));
            hall.append(".".repeat(12));
            row.append(key).append('#').append((lock + "#").repeat(5));
        }
        assertThat(Tomb.read(header + "" + hall + "*\n" + row + "#").check(LITTLE))
                .isInstanceOf(Verdict.Sound.class);
    }
}
