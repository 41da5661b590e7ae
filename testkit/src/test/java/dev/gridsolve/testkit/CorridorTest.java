package dev.gridsolve.testkit;

import dev.gridsolve.level.Blueprint;
import dev.gridsolve.spi.Game;
import java.util.List;

class CorridorTest extends GameContract<Blueprint> {
    @Override
    protected Game<Blueprint> game() {
        return new Corridor();
    }

    @Override
    protected List<String> levels() {
        return List.of("@..*\n....\n", "@#*\n");
    }

    @Override
    protected String hardLevel() {
        return "@" + ".".repeat(1000) + "*";
    }
}
