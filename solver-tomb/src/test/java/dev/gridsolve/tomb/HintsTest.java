package dev.gridsolve.tomb;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.gridsolve.spi.Answer;
import dev.gridsolve.testkit.HintAudit;
import dev.gridsolve.tomb.model.Dungeon;
import dev.gridsolve.tomb.plugin.TombGame;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

final class HintsTest {
    private static final int LEVELS = Integer.getInteger("levels", 40);

    @Test
    void answersFromTheMiddleOfAGameAreExact() {
        Set<Class<?>> kinds = new HashSet<>();
        for (int seed = 0; seed < LEVELS; seed++) {
            for (Dungeon dungeon : List.of(
                    RandomDungeons.grid(seed), RandomDungeons.nearlyPlainGrid(seed), RandomDungeons.rooms(seed))) {
                kinds.add(HintAudit.confirm(new TombGame(), dungeon.blueprint(), seed)
                        .getClass());
            }
        }
        assertEquals(Set.of(Answer.Optimal.class, Answer.Unsolvable.class), kinds);
    }
}
