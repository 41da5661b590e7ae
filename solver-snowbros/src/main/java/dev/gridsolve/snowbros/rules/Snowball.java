package dev.gridsolve.snowbros.rules;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.snowbros.stage.Kind;
import dev.gridsolve.snowbros.stage.Stage;
import java.util.ArrayList;
import java.util.List;

/** How a kicked thing rolls. */
final class Snowball {
    private Snowball() {}

    /** Every cell that it passes, its own first. */
    static List<Cell> trail(Stage stage, Cell kicked, Direction towards) {
        if (!stage.physics().chains()) {
            return List.of(kicked);
        }
        List<Cell> trail = new ArrayList<>(List.of(kicked));
        Cell at = kicked;
        Direction heading = towards;
        boolean turned = false;
        while (true) {
            Kind below = stage.kind(at.row() + 1, at.column());
            if (below != Kind.WALL && below != Kind.PLATFORM) {
                if (at.row() + 1 == stage.height()) {
                    return trail;
                }
                at = at.step(Direction.DOWN);
                trail.add(at);
                turned = false;
            } else if (stage.kind(at.row(), at.column() + heading.columnStep()) != Kind.WALL) {
                at = at.step(heading);
                trail.add(at);
            } else if (turned || at.row() >= stage.groundRow()) {
                return trail;
            } else {
                heading = heading.opposite();
                turned = true;
            }
        }
    }
}
