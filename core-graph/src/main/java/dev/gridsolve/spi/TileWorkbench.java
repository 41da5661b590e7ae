package dev.gridsolve.spi;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.Notation;
import dev.gridsolve.level.Tile;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Changes a grid, a tile at a time. */
final class TileWorkbench implements Workbench {
    private final Blueprint blueprint;
    private final Notation notation;
    private final Map<Tile, List<Fitting>> contents = new HashMap<>();
    private final List<Fitting> stock;
    private final Set<String> wanted;
    /** The starts and exits that options put on bare ground. */
    private final Set<Cell> occupied = new HashSet<>();

    TileWorkbench(Blueprint blueprint, Function<Tile, Fitting> meaning, List<Tile> aids, Set<String> wanted) {
        this.blueprint = blueprint;
        this.wanted = wanted;
        notation = blueprint.notation();
        for (Tile tile : blueprint.tiles()) {
            if (!tile.equals(notation.ground())) {
                contents.put(tile, List.of(meaning.apply(tile)));
            }
        }
        Stream<Fitting> keys = notation.tiles().stream().map(meaning).filter(key -> key.role() == Fitting.Role.KEY);
        stock = Stream.concat(keys, aids.stream().map(meaning)).toList();
        occupied.addAll(blueprint.hasStart() ? blueprint.starts() : List.of());
        occupied.addAll(blueprint.exits());
    }

    @Override
    public List<Fitting> at(Cell cell) {
        return contents.getOrDefault(blueprint.tile(cell), List.of());
    }

    @Override
    public boolean hasRoom(Cell cell) {
        return at(cell).isEmpty() && !occupied.contains(cell);
    }

    @Override
    public List<Fitting> stock() {
        return stock;
    }

    @Override
    public Set<String> wanted() {
        return wanted;
    }

    @Override
    public Blueprint add(Blueprint level, Cell cell, Fitting fitting) {
        return level.with(cell, notation.tile(fitting.name()).orElseThrow());
    }

    @Override
    public Blueprint remove(Blueprint level, Cell cell, Fitting fitting) {
        return level.with(cell, notation.ground());
    }
}
