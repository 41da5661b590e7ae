package dev.gridsolve.snowbros;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.gridsolve.fix.Fix;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.snowbros.plugin.SnowBrosGame;
import dev.gridsolve.testkit.FixAudit;
import java.util.List;
import org.junit.jupiter.api.Test;

final class FixesTest {
    private static final SnowBrosGame GAME = new SnowBrosGame();
    private static final int LEVELS = Integer.getInteger("levels", 15);

    @Test
    void aPitThatIsTooDeepGetsAFoothold() {
        Blueprint level = GAME.notation().read("#@...e#\n###.###\n###.###\n###.###\n###.###\n#######");
        List<String> added =
                confirm(level).stream().map(fix -> fix.edit().fitting().name()).toList();
        assertTrue(added.containsAll(List.of("platform", "ladder")), added::toString);
    }

    @Test
    void fixesHoldAndLeaveEveryTarget() {
        int fixes = 0;
        for (int seed = 0; seed < LEVELS; seed++) {
            Blueprint level = GAME.notation().read(RandomLevels.any(seed));
            for (Fix fix : confirm(level)) {
                assertEquals(GAME.goal(GAME.level(level)), GAME.goal(GAME.level(fix.level())));
                fixes++;
            }
        }
        assertTrue(fixes > LEVELS / 4, "only " + fixes + " fixes");
    }

    private static List<Fix> confirm(Blueprint level) {
        return FixAudit.confirm(
                GAME,
                level,
                () -> level.find(tile -> tile.name().matches("lock|door-.|spikes")).stream()
                        .map(cell -> level.with(cell, level.notation().ground()))
                        .toList());
    }
}
