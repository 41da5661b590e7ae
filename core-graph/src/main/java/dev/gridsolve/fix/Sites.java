package dev.gridsolve.fix;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.graph.Flood;
import dev.gridsolve.graph.UnionFind;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.level.Blueprint;
import dev.gridsolve.level.PlaceGraph;
import dev.gridsolve.spi.Fitting;
import dev.gridsolve.spi.Workbench;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The cells of a grid, or the rooms and doors of a graph, numbered, with those that touch. A zone is a stretch with no
 * wall or obstacle in it; each wall and each obstacle is a zone of its own.
 */
final class Sites {
    private final Blueprint blueprint;
    private final Workbench workbench;
    /** For a graph: the doors of each room, and then the two rooms of each door. */
    private final List<IntList> incidences = new ArrayList<>();

    private final int rooms;
    private final BitSet walls = new BitSet();
    private final BitSet obstacles = new BitSet();
    private final int size;
    private final UnionFind zones;

    Sites(Blueprint blueprint, Workbench workbench) {
        this.blueprint = blueprint;
        this.workbench = workbench;
        rooms = blueprint.graph().map(graph -> graph.places().size()).orElse(0);
        blueprint.graph().ifPresent(this::connect);
        size = isGrid() ? blueprint.cellCount() : incidences.size();
        for (int site = 0; site < size(); site++) {
            for (Fitting fitting : workbench.at(cell(site))) {
                if (fitting.role() == Fitting.Role.WALL) {
                    walls.set(site);
                } else if (fitting.role() == Fitting.Role.OBSTACLE
                        || !fitting.needs().isEmpty()) {
                    obstacles.set(site);
                }
            }
        }
        zones = new UnionFind(size);
        IntPredicate open = site -> !isWall(site) && !isObstacle(site);
        IntStream.range(0, size)
                .filter(open)
                .forEach(site -> neighbours(site).filter(open).forEach(next -> zones.union(site, next)));
    }

    int size() {
        return size;
    }

    Cell cell(int site) {
        if (isGrid()) {
            return blueprint.cell(site);
        }
        return site < rooms ? PlaceGraph.placeCell(site) : PlaceGraph.linkCell(site - rooms);
    }

    int site(Cell cell) {
        return isGrid() ? blueprint.index(cell) : cell.row() * rooms + cell.column();
    }

    /** Leaves out cells beyond the grid, such as the pit under a side view. */
    int[] sites(Collection<Cell> cells) {
        return cells.stream()
                .filter(cell -> !isGrid() || blueprint.contains(cell))
                .mapToInt(this::site)
                .toArray();
    }

    int zone(int site) {
        return zones.find(site);
    }

    boolean isWall(int site) {
        return walls.get(site);
    }

    boolean isObstacle(int site) {
        return obstacles.get(site);
    }

    IntStream neighbours(int site) {
        return isGrid()
                ? Direction.ALL.stream()
                        .map(cell(site)::step)
                        .filter(blueprint::contains)
                        .mapToInt(blueprint::index)
                : Arrays.stream(incidences.get(site).toArray());
    }

    boolean isAtEdge(int site) {
        return isGrid() && neighbours(site).count() < Direction.ALL.size();
    }

    /** The steps to each site from the nearest of these, through walls too. */
    int[] distances(int[] sources) {
        Flood flood = new Flood(size);
        Arrays.stream(sources).forEach(source -> flood.reach(source, 0));
        for (int site = flood.next(); site != NONE; site = flood.next()) {
            int steps = flood.entry(site) + 1;
            neighbours(site).forEach(next -> flood.reach(next, steps));
        }
        return IntStream.range(0, size)
                .map(site -> flood.reached(site) ? flood.entry(site) : size)
                .toArray();
    }

    /**
     * Where a change can matter to a stranded player: on the way that they came, in the zones where they are left, and
     * in what bounds those. After a change anywhere else, the same moves strand them as before.
     */
    BitSet bearingOn(Collection<Cell> way, Collection<Cell> stranded) {
        BitSet left = new BitSet();
        Arrays.stream(sites(stranded)).map(this::zone).forEach(left::set);
        BitSet bearing = new BitSet();
        IntStream.range(0, size)
                .filter(site -> left.get(zone(site)))
                .flatMap(this::withNeighbours)
                .forEach(bearing::set);
        // A player stands in rooms, so the doors of the way are only seen from there.
        Arrays.stream(sites(way))
                .flatMap(isGrid() ? IntStream::of : this::withNeighbours)
                .forEach(bearing::set);
        return bearing;
    }

    /**
     * Roughly where players can go from their starts, if no key is ever spent and only walls and locks stop them. Empty if
     * no lock does.
     */
    List<Cell> reachBeforeLocks(Collection<Cell> starts) {
        Flood flood = new Flood(size()).startAt(sites(starts));
        Set<String> held = new HashSet<>();
        Set<Integer> shut = new TreeSet<>();
        for (int site = flood.next(); site != NONE; site = flood.next()) {
            for (Fitting fitting : workbench.at(cell(site))) {
                if (held.addAll(fitting.gives())) {
                    shut.stream().filter(lock -> opens(held, lock)).forEach(lock -> flood.reach(lock, NONE));
                }
            }
            for (int next : neighbours(site).filter(any -> !isWall(any)).toArray()) {
                if (opens(held, next)) {
                    flood.reach(next, site);
                } else {
                    shut.add(next);
                }
            }
        }
        return shut.stream().allMatch(flood::reached)
                ? List.of()
                : flood.nodes().stream().mapToObj(this::cell).toList();
    }

    private boolean opens(Set<String> held, int site) {
        return !isObstacle(site)
                || workbench.at(cell(site)).stream()
                        .allMatch(lock -> lock.needs().isEmpty() || !Collections.disjoint(lock.needs(), held));
    }

    private boolean isGrid() {
        return incidences.isEmpty();
    }

    private IntStream withNeighbours(int site) {
        return IntStream.concat(IntStream.of(site), neighbours(site));
    }

    private void connect(PlaceGraph graph) {
        graph.places().forEach(room -> incidences.add(new IntList()));
        for (PlaceGraph.Link link : graph.links()) {
            IntList ends = new IntList();
            for (int room : new int[] {link.from(), link.to()}) {
                ends.add(room);
                incidences.get(room).add(incidences.size());
            }
            incidences.add(ends);
        }
    }
}
