package dev.gridsolve.snowbros;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.gridsolve.snowbros.plugin.SnowBrosGame;
import dev.gridsolve.spi.Answer;
import dev.gridsolve.testkit.HintAudit;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;

final class HintsTest {
    private static final SnowBrosGame GAME = new SnowBrosGame();
    private static final int LEVELS = Integer.getInteger("levels", 60);

    @Test
    void answersFromTheMiddleOfAGameAreTrue() {
        Set<Class<?>> kinds = new HashSet<>();
        for (int seed = 0; seed < LEVELS; seed++) {
            kinds.add(HintAudit.confirm(GAME, GAME.notation().read(RandomLevels.any(seed)), seed)
                    .getClass());
        }
        assertTrue(kinds.containsAll(Set.of(Answer.Optimal.class, Answer.Unsolvable.class)), kinds::toString);
    }
}
