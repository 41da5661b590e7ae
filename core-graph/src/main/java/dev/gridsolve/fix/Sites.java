package dev.gridsolve.fix;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.graph.Digraph;
import dev.gridsolve.graph.Flood;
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

/**
 * The cells of a grid, or the rooms and doors of a graph, numbered, with those that touch. A zone is a stretch with no
 * wall or obstacle in it; each wall and each obstacle is a zone of its own.
 */
final class Sites implements Digraph {
    private final Blueprint blueprint;
    private final Workbench workbench;
    /** For a graph: the doors of each room, and then the two rooms of each door. */
    private final List<IntList> incidences = new ArrayList<>();

    private final int rooms;
    private final BitSet walls = new BitSet();
    private final BitSet obstacles = new BitSet();
    private final int[] zones;

    Sites(Blueprint blueprint, Workbench workbench) {
        this.blueprint = blueprint;
        this.workbench = workbench;
        rooms = blueprint.graph().map(graph -> graph.places().size()).orElse(0);
        blueprint.graph().ifPresent(this::connect);
        zones = new int[isGrid() ? blueprint.cellCount() : incidences.size()];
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
        markZones();
    }

    int size() {
        return zones.length;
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
        return zones[site];
    }

    boolean isWall(int site) {
        return walls.get(site);
    }

    boolean isObstacle(int site) {
        return obstacles.get(site);
    }

    /** The steps to each site from the nearest of these, through walls too. */
    int[] distances(int[] sources) {
        int[] distances = new int[size()];
        Arrays.fill(distances, size());
        Flood flood = new Flood(size()).startAt(sources).spread(this);
        for (int i = 0; i < flood.size(); i++) {
            int site = flood.node(i);
            distances[site] = flood.entry(site) == NONE ? 0 : distances[flood.entry(site)] + 1;
        }
        return distances;
    }

    /**
     * Where a change can matter to a stranded player: on the way that they came, in the zones where they are left, and
     * in what bounds those. After a change anywhere else, the same moves strand them as before.
     */
    BitSet bearingOn(Collection<Cell> way, Collection<Cell> stranded) {
        BitSet left = new BitSet();
        Arrays.stream(sites(stranded)).forEach(site -> left.set(zones[site]));
        BitSet bearing = new BitSet();
        for (int site = 0; site < size(); site++) {
            if (left.get(zones[site])) {
                addWithNeighbours(site, true, bearing);
            }
        }
        // A player stands in rooms, so the doors of the way are only seen from there.
        Arrays.stream(sites(way)).forEach(site -> addWithNeighbours(site, !isGrid(), bearing));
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
            for (int way = 0; way < degree(site); way++) {
                int next = successor(site, way);
                if (next != NONE && !isWall(next) && opens(held, next)) {
                    flood.reach(next, site);
                } else if (next != NONE && !isWall(next)) {
                    shut.add(next);
                }
            }
        }
        return shut.stream().allMatch(flood::reached)
                ? List.of()
                : flood.nodes().stream().mapToObj(this::cell).toList();
    }

    @Override
    public int degree(int site) {
        return isGrid() ? Direction.ALL.size() : incidences.get(site).size();
    }

    @Override
    public int successor(int site, int way) {
        if (!isGrid()) {
            return incidences.get(site).get(way);
        }
        Cell next = blueprint.cell(site).step(Direction.ALL.get(way));
        return blueprint.contains(next) ? blueprint.index(next) : NONE;
    }

    private boolean opens(Set<String> held, int site) {
        return !isObstacle(site)
                || workbench.at(cell(site)).stream()
                        .allMatch(lock -> lock.needs().isEmpty() || !Collections.disjoint(lock.needs(), held));
    }

    private boolean isGrid() {
        return incidences.isEmpty();
    }

    private void addWithNeighbours(int site, boolean neighbours, BitSet into) {
        into.set(site);
        for (int way = 0; neighbours && way < degree(site); way++) {
            int next = successor(site, way);
            if (next != NONE) {
                into.set(next);
            }
        }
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

    private void markZones() {
        Flood flood = new Flood(size());
        for (int first = 0; first < size(); first++) {
            flood.reach(first, NONE);
            for (int site = flood.next(); site != NONE; site = flood.next()) {
                zones[site] = first;
                for (int way = 0; isOpen(site) && way < degree(site); way++) {
                    int next = successor(site, way);
                    if (next != NONE && isOpen(next)) {
                        flood.reach(next, site);
                    }
                }
            }
        }
    }

    private boolean isOpen(int site) {
        return !walls.get(site) && !obstacles.get(site);
    }
}
