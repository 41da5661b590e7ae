package dev.gridsolve.snowbros;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.snowbros.stage.Stage;
import java.util.List;

/** A level that {@link SnowBros} has read. Immutable. */
public final class SnowBrosLevel {
    private final Stage stage;

    SnowBrosLevel(Stage stage) {
        this.stage = stage;
    }

    /** Where each player starts. */
    public List<Cell> starts() {
        return stage.starts();
    }

    /** The enemies and coins that must be cleared, in reading order. */
    public List<Cell> targets() {
        return stage.targets().stream().map(piece -> stage.piece(piece).at()).toList();
    }

    /** Where the players must end; empty if anywhere will do. */
    public List<Cell> exits() {
        return stage.exits();
    }

    Stage stage() {
        return stage;
    }
}
