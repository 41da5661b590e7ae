package dev.gridsolve.tomb;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gridsolve.level.Setting;
import dev.gridsolve.spi.Answer;
import dev.gridsolve.spi.Verdict;
import dev.gridsolve.tomb.TombBuilder.Room;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TombBuilderTest {
    private final TombBuilder plan = new TombBuilder();
    private final Room hall = plan.room("hall").start();

    @Test
    void findsASoftLockThatALaterBuildMends() {
        plan.door(hall, plan.room("well").gives("key"));
        plan.door(hall, plan.room("cellar")).spends("key");
        plan.oneWay(hall, plan.room("throne room").exit()).spends("Key").cost(5);
        Tomb first = plan.build();
        plan.room("cellar").gives("key");

        Verdict.SoftLock lock = (Verdict.SoftLock) first.check();
        assertThat(lock.stuckMoves()).isEqualTo("well hall cellar");
        assertThat(lock.stranded()).extracting(first::place).contains("cellar");
        assertThat(first.solve()).isEqualTo(new Answer.Optimal(7, "well hall \"throne room\""));
        assertThat(plan.build().check()).isInstanceOf(Verdict.Sound.class);
    }

    @Test
    void writesEveryClause() {
        Room vault = plan.room("vault").treasure().gives(2, "gem").sets("alarm").once();
        plan.door(hall, vault)
                .needs(Holding.none("alarm").or(Holding.atLeast(2, "gem")))
                .spends(3, "coin")
                .toggles("up")
                .clears("dust")
                .killsUnless(Holding.some("boots"));
        plan.has(3, "coin").has(1, "boots").win(Holding.none("up"));

        assertThat(plan.dot())
                .contains("gives 2 gem sets alarm once")
                .contains("needs not alarm or 2 gem spends 3 coin toggles up clears dust kills unless boots");
        assertThat(plan.build().solve()).isEqualTo(new Answer.Optimal(2, "vault hall"));
    }

    @Test
    void takesAlternativeStarts() {
        Room porch = plan.room("2").start();
        plan.door(hall, porch);
        plan.door(porch, plan.room("out").exit());
        Tomb tomb = plan.option(new Setting("any-start", "true")).build();

        assertThat(tomb.solve()).isEqualTo(new Answer.Optimal(1, "2: out"));
        assertThat(tomb.replay("2 out").describe()).isEqualTo("the moves win at cost 2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "boss key", "bow once", "once", "7", "a,b", "key;"})
    void refusesAnItemThatALevelCouldNotName(String item) {
        assertThatThrownBy(() -> hall.gives(item)).hasMessageContaining("an item is one word");
    }

    @Test
    void refusesAnotherBuildersRoom() {
        assertThatThrownBy(() -> plan.door(hall, new TombBuilder().room("hall")))
                .hasMessageContaining("another builder's");
    }
}
