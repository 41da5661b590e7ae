package dev.gridsolve.cli.path;

import dev.gridsolve.cli.format.LevelSource;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Size;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.LevelException;
import dev.gridsolve.level.Notation;
import dev.gridsolve.level.Setting;
import dev.gridsolve.level.Tile;
import dev.gridsolve.path.GridPath;
import dev.gridsolve.path.Moves;
import dev.gridsolve.path.PathGrid;
import dev.gridsolve.path.PathMethod;
import java.util.List;
import java.util.Optional;

/** A parsed map, from which each run starts afresh. */
@SuppressWarnings("ArrayRecordComponent") // Maps are never compared.
record GridMap(String name, Blueprint grid, StepRules rules, int width, byte[] weights, byte[] water) {
    private static final double RELATIVE_TOLERANCE = 1e-8;
    private static final double SQRT_2 = Math.sqrt(2);

    static GridMap read(LevelSource source, List<Setting> flags, StepRules rules) {
        LevelSource.Loaded loaded = source.load();
        if (loaded.text().filter(text -> text.startsWith("version 1")).isPresent()) {
            throw new LevelException("this is a scenario; name its map first, and give this file to --scen");
        }
        Blueprint grid = loaded.text()
                .filter(MovingAiMap::hasHeader)
                .map(text -> MovingAiMap.read(text, flags))
                .orElseGet(() -> readHeaderless(loaded, flags));
        // Many starts are more likely walls, which must not be taken for floor.
        List<Cell> starts = grid.find(Tile::isStart, 2);
        if (starts.size() > 1) {
            char glyph = grid.glyph(starts.get(1));
            throw grid.error(
                    starts.get(1),
                    "this is a second start; if '" + glyph + "' means something else, say so as in --legend '" + glyph
                            + "=wall'");
        }
        byte[] water = grid.translate(tile -> tile.equals(MapTiles.WATER) ? 1 : 0);
        return new GridMap(source.name(), grid, rules, grid.width(), grid.translate(MapTiles::weight), water);
    }

    /** Moving AI's glyph for a wall is everyone else's for the start, which is what it means if there is only one. */
    private static Blueprint readHeaderless(LevelSource.Loaded loaded, List<Setting> flags) {
        Blueprint grid = loaded.read(MapTiles.HEADERLESS, flags);
        List<Cell> obstacles = grid.find(tile -> tile.isWall() || tile.equals(MapTiles.WATER), 2);
        return obstacles.size() == 1 && grid.glyph(obstacles.get(0)) == '@' ? loaded.read(MapTiles.PLAIN, flags) : grid;
    }

    Size size() {
        return new Size(width, grid.height());
    }

    /** The water or the land, with the other blocked. */
    PathGrid newPathGrid(boolean afloat, PathMethod method) {
        return PathGrid.weighted(width, grid.height(), rules.moves(), (row, column) -> weight(row, column, afloat))
                .cutting(rules.corners())
                .using(method)
                .forUnit(rules.unit());
    }

    boolean isWater(Cell cell) {
        return water[cell.row() * width + cell.column()] != 0;
    }

    boolean isWall(Cell cell) {
        return weight(cell.row(), cell.column(), isWater(cell)) == PathGrid.BLOCKED;
    }

    boolean hasRoomForUnit(Cell cell) {
        return weightUnderUnit(cell.row(), cell.column(), isWater(cell)) != PathGrid.BLOCKED;
    }

    /** The start given, else the one on the map. */
    Cell start(Optional<Cell> given) {
        return end("--from", "start", given, given.isEmpty() && grid.hasStart() ? grid.starts() : List.of());
    }

    /** The goal given, else the one on the map. */
    Cell goal(Optional<Cell> given) {
        return end("--to", "goal", given, given.isEmpty() ? grid.exits() : List.of());
    }

    private Cell end(String flag, String noun, Optional<Cell> given, List<Cell> drawn) {
        if (given.isEmpty() && drawn.size() != 1) {
            String count = drawn.isEmpty() ? "no " + noun : drawn.size() + " " + noun + "s";
            throw new LevelException("the map has " + count + "; give " + flag + " ROW,COLUMN or --scen FILE");
        }
        Cell cell = given.orElseGet(() -> drawn.get(0));
        if (!grid.contains(cell)) {
            throw new LevelException(flag + " " + cell + " is outside the map, whose rows are 0 to "
                    + (grid.height() - 1) + " and columns 0 to " + (width - 1));
        }
        return cell;
    }

    /** The map as a picture shows it. */
    Blueprint backdrop(Cell goal) {
        return isWall(goal) ? grid : grid.with(new Setting(Notation.EXIT.name(), goal.toString()));
    }

    /** Walks a path by the rules, one step at a time, so that no fault in a search can be printed as an answer. */
    void replay(Query query, GridPath path) {
        int row = query.from().row();
        int column = query.from().column();
        double cost = 0;
        for (Cell waypoint : path.waypoints()) {
            while (row != waypoint.row() || column != waypoint.column()) {
                int down = Integer.signum(waypoint.row() - row);
                int across = Integer.signum(waypoint.column() - column);
                cost += stepCost(row, column, down, across, isWater(query.from()));
                row += down;
                column += across;
            }
        }
        boolean sound = (query.orNearest() || query.to().equals(new Cell(row, column)))
                && Math.abs(cost - path.cost()) <= RELATIVE_TOLERANCE * path.cost();
        if (!sound) {
            throw new IllegalStateException("the path from " + query.from() + " to " + query.to() + " does not replay");
        }
    }

    /** Infinite if the step is against the rules. */
    private double stepCost(int row, int column, int down, int across, boolean afloat) {
        int from = weightUnderUnit(row, column, afloat);
        int to = weightUnderUnit(row + down, column + across, afloat);
        boolean diagonal = down != 0 && across != 0;
        int walls = (weightUnderUnit(row + down, column, afloat) == PathGrid.BLOCKED ? 1 : 0)
                + (weightUnderUnit(row, column + across, afloat) == PathGrid.BLOCKED ? 1 : 0);
        boolean passes = !diagonal
                || (rules.moves() == Moves.EIGHT && walls <= rules.corners().ordinal());
        boolean legal = passes && from != PathGrid.BLOCKED && to != PathGrid.BLOCKED;
        return legal ? (from + to) / 2.0 * (diagonal ? SQRT_2 : 1) : Double.POSITIVE_INFINITY;
    }

    /** The heaviest cell under a unit with its top left here, unless it does not fit. */
    private int weightUnderUnit(int top, int left, boolean afloat) {
        int heaviest = 1;
        for (int row = top; row < top + rules.unit(); row++) {
            for (int column = left; column < left + rules.unit(); column++) {
                if (row >= grid.height() || column >= width || weight(row, column, afloat) == PathGrid.BLOCKED) {
                    return PathGrid.BLOCKED;
                }
                heaviest = Math.max(heaviest, weight(row, column, afloat));
            }
        }
        return heaviest;
    }

    private int weight(int row, int column, boolean afloat) {
        int cell = row * width + column;
        return (water[cell] != 0) == afloat ? Byte.toUnsignedInt(weights[cell]) : PathGrid.BLOCKED;
    }
}
