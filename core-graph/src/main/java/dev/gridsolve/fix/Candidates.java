package dev.gridsolve.fix;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.spi.Fitting;
import dev.gridsolve.spi.Fitting.Role;
import dev.gridsolve.spi.Workbench;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The changes to try, the likeliest first. Changes that do much the same, such as a key anywhere in one zone, share an
 * idea, and every idea has a turn before any has its second. Each kind of change has a lane, and lanes take turns too.
 */
final class Candidates {
    /** An edit, and what it has in common with others that would make the same suggestion. */
    record Candidate(Edit edit, Object idea) {}

    private record Idea(String what, Object where) {}

    /** A site that has been given its idea, and the number of sites of that idea that come before it. */
    private record Turn(int site, Object where, int round) {}

    /** To one place, the nearest first. */
    private static final int MAX_KEYS_MOVED = 16;

    /** The removal of each obstacle in the level, whether or not it is suspected. */
    final List<Candidate> removals = new ArrayList<>();

    private final Sites sites;
    private final Workbench workbench;
    private final Deque<Iterator<Candidate>> lanes = new ArrayDeque<>();
    private final Deque<Candidate> urgent = new ArrayDeque<>();
    private final Deque<Candidate> unlikely = new ArrayDeque<>();
    private final Map<Fitting, List<Cell>> keys = new HashMap<>();

    /** @param route the cells of the best route, which a change should keep away from */
    Candidates(Sites sites, Workbench workbench, Trouble trouble, Collection<Cell> route) {
        this.sites = sites;
        this.workbench = workbench;
        int[] toScene = sites.distances(sites.sites(trouble.scene()));
        int[] toRoute = sites.distances(sites.sites(route));
        Comparator<Integer> likeliest =
                Comparator.<Integer>comparingInt(site -> toScene[site]).thenComparingInt(site -> -toRoute[site]);
        int[] suspects = sorted(trouble.suspects().stream(), likeliest);
        takeStock(sorted(IntStream.range(0, sites.size()).filter(sites::isObstacle), likeliest));

        List<Turn> places = places(suspects, trouble.way());
        List<Fitting> pressing = worthAdding(Arrays.stream(suspects).filter(site -> toScene[site] == 1));
        List<Fitting> others = new ArrayList<>(worthAdding(Arrays.stream(suspects)));
        others.removeAll(pressing);
        pressing.forEach(fitting -> lanes.add(additions(List.of(fitting), places)));
        lanes.add(additions(others, places));
        lanes.add(removals.iterator());
        lanes.add(inTurns(Arrays.stream(suspects).filter(this::isInnerWall), this::zonesAround).stream()
                .flatMap(turn -> removals(turn.site(), Role.WALL, turn.where()).stream())
                .iterator());
    }

    Optional<Candidate> next() {
        while (urgent.isEmpty() && !lanes.isEmpty()) {
            Iterator<Candidate> lane = lanes.remove();
            if (lane.hasNext()) {
                lanes.add(lane);
                return Optional.of(lane.next());
            }
        }
        return Optional.ofNullable((urgent.isEmpty() ? unlikely : urgent).poll());
    }

    /** Where a new key helps, a moved one is tried at once. Where it does not, a moved one seldom does, and waits. */
    void follow(Edit.Add tried, boolean helped) {
        Cell to = tried.at();
        List<Candidate> moved = keys.getOrDefault(tried.fitting(), List.of()).stream()
                .filter(from -> !from.equals(to))
                .sorted(Comparator.comparingInt(to::distanceTo))
                .limit(MAX_KEYS_MOVED)
                .map(from -> new Candidate(
                        new Edit.Relocate(to, tried.fitting(), from),
                        new Idea(tried.fitting().name(), "moved")))
                .toList();
        (helped ? urgent : unlikely).addAll(moved);
    }

    private void takeStock(int[] obstacles) {
        for (int site : obstacles) {
            removals.addAll(removals(site, Role.OBSTACLE, site));
        }
        for (int site = 0; site < sites.size(); site++) {
            for (Fitting fitting : workbench.at(sites.cell(site))) {
                if (fitting.role() == Role.KEY) {
                    keys.computeIfAbsent(fitting, none -> new ArrayList<>()).add(sites.cell(site));
                }
            }
        }
    }

    private List<Candidate> removals(int site, Role role, Object where) {
        Cell cell = sites.cell(site);
        return workbench.at(cell).stream()
                .filter(fitting -> fitting.role() == role)
                .map(fitting -> new Candidate(new Edit.Remove(cell, fitting), new Idea(fitting.name(), where)))
                .toList();
    }

    private Iterator<Candidate> additions(List<Fitting> fittings, List<Turn> places) {
        return places.stream()
                .flatMap(turn -> fittings.stream()
                        .map(fitting -> new Candidate(
                                new Edit.Add(sites.cell(turn.site()), fitting),
                                new Idea(fitting.name(), turn.where()))))
                .iterator();
    }

    /** The aids, and the keys to the win and to the locks among these sites. */
    private List<Fitting> worthAdding(IntStream locks) {
        Set<String> needed = new HashSet<>(workbench.wanted());
        locks.forEach(site -> workbench.at(sites.cell(site)).forEach(fitting -> needed.addAll(fitting.needs())));
        return workbench.stock().stream()
                .filter(fitting -> fitting.role() != Role.KEY || !Collections.disjoint(fitting.gives(), needed))
                .toList();
    }

    /** In each zone, a key can lie out of the way, or on the last cell of the losing moves, where it is not missed. */
    private List<Turn> places(int[] suspects, List<Cell> way) {
        int[] passed = sites.sites(way);
        IntStream lastFirst = IntStream.range(0, passed.length).map(i -> passed[passed.length - 1 - i]);
        List<Turn> turns = new ArrayList<>(inTurns(Arrays.stream(suspects).filter(this::hasRoom), sites::zone));
        turns.addAll(inTurns(lastFirst.distinct().filter(this::hasRoom), sites::zone));
        turns.sort(Comparator.comparingInt(Turn::round));
        return turns;
    }

    private static List<Turn> inTurns(IntStream likeliestFirst, IntFunction<Object> where) {
        Map<Object, Integer> taken = new HashMap<>();
        List<Turn> turns = new ArrayList<>();
        likeliestFirst.forEachOrdered(site -> {
            Object idea = where.apply(site);
            turns.add(new Turn(site, idea, taken.merge(idea, 1, Integer::sum)));
        });
        turns.sort(Comparator.comparingInt(Turn::round));
        return turns;
    }

    private boolean hasRoom(int site) {
        return workbench.hasRoom(sites.cell(site));
    }

    /** A wall at the edge counts only if there is a way on either side. The level stays closed. */
    private boolean isInnerWall(int site) {
        return sites.isWall(site) && neighbours(site).count() >= (sites.isAtEdge(site) ? 2 : 1);
    }

    private Set<Integer> zonesAround(int wall) {
        return neighbours(wall).mapToObj(sites::zone).collect(Collectors.toSet());
    }

    /** Those that are not walls. */
    private IntStream neighbours(int site) {
        return sites.neighbours(site).filter(next -> !sites.isWall(next));
    }

    private static int[] sorted(IntStream sites, Comparator<Integer> order) {
        return sites.boxed().sorted(order).mapToInt(Integer::intValue).toArray();
    }
}
