package dev.gridsolve.snowbros.rules;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.snowbros.stage.Kind;
import dev.gridsolve.snowbros.stage.Stage;
import dev.gridsolve.snowbros.stage.StagePiece;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What players and kicked things meet in one state of a level. */
record Surroundings(Stage stage, SnowBrosState state) {

    /** Whether a piece of this kind is still in the cell. */
    boolean holds(Cell cell, Kind piece) {
        return stage.kind(cell) == piece && !state.gone().get(stage.pieceAt(cell));
    }

    boolean hasFooting(Cell at) {
        Cell below = stage.step(at, Direction.DOWN);
        return stage.kind(at) == Kind.LADDER
                || stage.kind(at) == Kind.ROPE
                || stage.kind(below) == Kind.LADDER
                || isFloor(below)
                || holds(below, Kind.SNOWBALL);
    }

    /** What keeps a player who is at one cell from being at another. A gate that shut on them holds no head back. */
    Optional<String> obstacle(Cell from, Cell to) {
        List<Cell> before = stage.body(from);
        for (Cell cell : stage.body(to)) {
            if (stage.kind(cell) == Kind.WALL) {
                return Optional.of(cell.equals(to) ? "a wall is in the way" : "the ceiling is too low");
            }
            if (stage.kind(cell) == Kind.SPIKES) {
                return Optional.of(cell.row() < stage.height ? "spikes are in the way" : "that is the pit");
            }
            if (holds(cell, Kind.SNOWBALL)) {
                return Optional.of("a snowball is in the way");
            }
            if ((cell.equals(to) || !before.contains(cell)) && refusal(cell).isPresent()) {
                return refusal(cell);
            }
        }
        return Optional.empty();
    }

    /** The trail of what the mover would kick to one side; empty if there is nothing. */
    List<Cell> kick(Direction side) {
        Cell from = state.mover().at();
        if (holds(from, Kind.ENEMY)) {
            return trail(from, side);
        }
        return holds(stage.step(from, side), Kind.SNOWBALL) ? trail(stage.step(from, side), side) : List.of();
    }

    /** Every cell that a kicked thing passes, its own first. Where edges wrap, it ends once it repeats itself. */
    private List<Cell> trail(Cell kicked, Direction towards) {
        List<Cell> trail = new ArrayList<>(List.of(kicked));
        // Lists, since the first hash of a record costs a run 10 ms.
        Set<List<?>> seen = new HashSet<>();
        Direction heading = towards;
        boolean turned = false;
        for (Cell at = kicked;
                stage.physics.chains() && seen.add(List.of(at, heading, turned));
                at = trail.get(trail.size() - 1)) {
            Cell below = stage.step(at, Direction.DOWN);
            Cell ahead = stage.step(at, heading);
            if (below.row() == stage.height) {
                break;
            } else if (!isFloor(below)) {
                trail.add(below);
                turned = false;
            } else if (!isWall(ahead)) {
                trail.add(ahead);
            } else if (!turned && at.row() < stage.groundRow) {
                heading = heading.opposite();
                turned = true;
            }
        }
        return trail;
    }

    /** The enemies and resting snowballs on a trail, in the order in which it meets them. */
    List<StagePiece> swept(List<Cell> trail) {
        return trail.stream()
                .filter(cell -> holds(cell, Kind.ENEMY) || holds(cell, Kind.SNOWBALL))
                .distinct()
                .map(cell -> stage.piece(stage.pieceAt(cell)))
                .toList();
    }

    private boolean isFloor(Cell cell) {
        return isWall(cell) || stage.kind(cell) == Kind.PLATFORM;
    }

    private boolean isWall(Cell cell) {
        return stage.kind(cell) == Kind.WALL || refusal(cell).isPresent();
    }

    private Optional<String> refusal(Cell cell) {
        return stage.mechanismAt(cell)
                .flatMap(mechanism -> state.refusal(mechanism)
                        .map(why -> "the " + mechanism.tile().name() + " " + why));
    }
}
