package dev.gridsolve.tomb.compile;

import static dev.gridsolve.graph.Digraph.NONE;
import static java.util.Objects.requireNonNull;

import dev.gridsolve.mechanics.Amount;
import dev.gridsolve.mechanics.Behaviour;
import dev.gridsolve.mechanics.Clause;
import dev.gridsolve.mechanics.ClauseCompiler;
import dev.gridsolve.mechanics.Condition;
import dev.gridsolve.mechanics.Fittings;
import dev.gridsolve.mechanics.Inventory;
import dev.gridsolve.task.Counters;
import dev.gridsolve.task.Effect;
import dev.gridsolve.task.Requirement;
import dev.gridsolve.task.Rule;
import dev.gridsolve.task.TaskBuilder;
import dev.gridsolve.tomb.model.Code;
import dev.gridsolve.tomb.model.Maze;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** The counters of a maze's cells, and the rules for a step from one cell to the next. A new clause goes here. */
final class CellRules {
    /**
     * One way that a step can go. A pit has two, since a block can fill it.
     *
     * @param behaviour of the cell at that time
     * @param fatal the step is admitted, but kills if {@code rule} does not apply; null if it never does
     */
    record Entry(Behaviour behaviour, Rule rule, @Nullable Rule fatal) {}

    /** A cell as it may be at some time, and what is then true. */
    private record Guise(Behaviour behaviour, Rule when) {}

    final ClauseCompiler items;
    private final Maze maze;
    private final TaskBuilder builder;
    private final BitSet blockCells;
    private final BitSet wanted;
    private final BitSet starts = new BitSet();
    private final Map<String, BitSet> plates = new HashMap<>();

    // By cell, each made when it is first asked for.
    private final Map<Integer, Integer> things = new HashMap<>(32);
    private final Map<Integer, Integer> visits = new HashMap<>();
    private final Map<Integer, Integer> blocks = new HashMap<>();
    private final Map<Integer, Integer> fillings = new HashMap<>();
    private final Map<Integer, Integer> occupants = new HashMap<>();
    private final Map<Integer, Entry[]> entries = new HashMap<>(64);

    private final BitSet plateCells = new BitSet();

    /** The cells whose explorers are counted. Elsewhere it is enough to know which cell a step leaves. */
    private final BitSet watched = new BitSet();

    CellRules(Maze maze, TaskBuilder builder, BitSet blockCells, BitSet wanted) {
        this.maze = maze;
        this.builder = builder;
        this.blockCells = blockCells;
        this.wanted = wanted;
        List<Amount> held = new ArrayList<>(maze.mechanics().held());
        for (int start : maze.starts()) {
            starts.set(start);
            List<Clause.Gives> gifts = maze.behaviour(start).all(Clause.Gives.class);
            if (!gifts.isEmpty() && things.putIfAbsent(maze.thing(start), builder.counter(1)) == null) {
                gifts.forEach(gives -> held.add(new Amount(gives.count(), gives.item())));
            }
        }
        items = new ClauseCompiler(builder, Inventory.of(held));
        if (!maze.isPlain()) {
            findPlates();
        }
    }

    /** Whether the step asks nothing and does nothing. */
    boolean isPlainStep(int from, int to) {
        return maze.code(to) == Code.FLOOR && !wanted.get(to) && !blockCells.get(to) && !mattersToLeave(from);
    }

    /** The ways to step onto a cell that has no block. Not to be changed. */
    Entry[] entries(int from, int to) {
        return mattersToLeave(from)
                ? entriesFrom(from, to)
                : entries.computeIfAbsent(to, unseen -> entriesFrom(from, to));
    }

    /** The ways to push a block off a cell, and step onto that. */
    List<Entry> pushes(int from, int to, int move) {
        int beyond = blockCells.get(to) ? BlockCells.pushedTo(maze, to, move) : Maze.NOWHERE;
        if (beyond == Maze.NOWHERE) {
            return List.of();
        }
        List<Entry> pushes = new ArrayList<>();
        for (Guise under : guises(to)) {
            for (Guise ahead : under.behaviour().has(Clause.Kills.class) ? List.<Guise>of() : guises(beyond)) {
                List<Requirement> needs = ClauseCompiler.admission(ahead.behaviour(), NONE, meaning(from));
                needs.addAll(ahead.when().requirements());
                needs.add(Requirement.atLeast(block(to), 1));
                needs.add(Requirement.exactly(block(beyond), 0));
                if (ahead.behaviour().remembers()) {
                    needs.add(Requirement.atLeast(thing(beyond), 1));
                }
                if (watched.get(beyond)) {
                    needs.add(Requirement.exactly(occupant(beyond), 0));
                }
                int changed = ahead.behaviour().has(Clause.Kills.class) ? filling(beyond) : block(beyond);
                pushes.add(entry(
                        from,
                        to,
                        under,
                        new Rule(needs, NONE, List.of(Effect.set(block(to), 0), Effect.set(changed, 1)))));
            }
        }
        return pushes;
    }

    /** That a wanted cell, which is no start, has been visited. */
    Requirement visited(int cell) {
        return Requirement.atLeast(isOwnThing(cell) ? thing(cell) : visit(cell), 1);
    }

    /** A condition of the goal. */
    Requirement atTheEnd(Condition condition) {
        return meaning(Maze.NOWHERE).apply(condition);
    }

    /** Whether a block has made floor of the cell. */
    boolean isFilled(int cell, Counters counters, long[] state) {
        Integer filling = fillings.get(cell);
        return filling != null && counters.get(state, filling) != 0;
    }

    private void findPlates() {
        for (int cell : maze.cellsOf(tile -> maze.behaviour(tile).has(Clause.Holds.class))) {
            plateCells.set(cell);
            for (Clause.Holds holds : maze.behaviour(cell).all(Clause.Holds.class)) {
                plates.computeIfAbsent(holds.item(), item -> new BitSet()).set(cell);
            }
        }
        if (maze.explorers() > 1) {
            watched.or(plateCells);
            watched.or(blockCells);
        }
        Fittings.itemsOf(maze.wins()).forEach(item -> watched.or(plates.getOrDefault(item, new BitSet())));
    }

    private boolean mattersToLeave(int cell) {
        return plateCells.get(cell) || watched.get(cell);
    }

    private Entry[] entriesFrom(int from, int to) {
        Rule noBlock = blockCells.get(to) ? Rule.asking(Requirement.exactly(block(to), 0)) : Rule.FREE;
        List<Guise> guises = guises(to);
        Entry[] found = new Entry[guises.size()];
        Arrays.setAll(found, i -> entry(from, to, guises.get(i), noBlock));
        return found;
    }

    private List<Guise> guises(int cell) {
        Behaviour behaviour = maze.behaviour(cell);
        return blockCells.get(cell) && behaviour.has(Clause.Kills.class)
                ? List.of(
                        new Guise(Behaviour.NONE, Rule.asking(Requirement.atLeast(filling(cell), 1))),
                        new Guise(behaviour, Rule.asking(Requirement.exactly(filling(cell), 0))))
                : List.of(new Guise(behaviour, Rule.FREE));
    }

    private Entry entry(int from, int to, Guise guise, Rule blocks) {
        Behaviour behaviour = guise.behaviour();
        boolean counts = wanted.get(to) && !starts.get(to);
        int thing = behaviour.remembers() || (counts && isOwnThing(to)) ? thing(to) : NONE;
        Rule rule =
                items.rule(behaviour, thing, meaning(from)).and(guise.when()).and(blocks);
        if (counts && !isOwnThing(to)) {
            rule = rule.and(Rule.doing(Effect.set(visit(to), 1)));
        }
        rule = rule.and(occupying(from, -1)).and(occupying(to, 1));
        if (!behaviour.has(Clause.Kills.class)) {
            return new Entry(behaviour, rule, null);
        }
        Rule fatal = new Rule(ClauseCompiler.admission(behaviour, thing, meaning(from)), thing, List.of());
        boolean always = behaviour.all(Clause.Kills.class).stream()
                .anyMatch(kills -> kills.unless().terms().isEmpty());
        return new Entry(
                behaviour, always ? Rule.BARRED : rule, fatal.and(guise.when()).and(blocks));
    }

    private Rule occupying(int cell, int change) {
        if (!watched.get(cell)) {
            return Rule.FREE;
        }
        return Rule.doing(
                maze.explorers() == 1
                        ? Effect.set(occupant(cell), Math.max(change, 0))
                        : Effect.add(occupant(cell), change));
    }

    /** Whether the first entry to the cell's thing is a visit to this very cell, and every visit is an entry. */
    private boolean isOwnThing(int cell) {
        Behaviour behaviour = maze.behaviour(cell);
        return !behaviour.has(Clause.Joined.class) && !behaviour.has(Clause.Kills.class);
    }

    /** How conditions are read by an explorer who stands on the cell. */
    private Function<Condition, Requirement> meaning(int standing) {
        return condition -> plates.isEmpty()
                        || condition.terms().stream().noneMatch(term -> plates.containsKey(term.item()))
                ? items.requirement(condition)
                : ClauseCompiler.requirement(
                        condition,
                        term -> plates.containsKey(term.item()) ? weight(term, standing) : items.requirement(term));
    }

    /** A block and an explorer are never on one cell, so the plates that are down can be counted by both. */
    private Requirement weight(Condition.Term term, int standing) {
        List<Requirement> loads = new ArrayList<>();
        IntConsumer load = counter ->
                loads.add(term.count() == 0 ? Requirement.exactly(counter, 0) : Requirement.atLeast(counter, 1));
        int underfoot = 0;
        for (int plate : requireNonNull(plates.get(term.item())).stream().toArray()) {
            if (blockCells.get(plate)) {
                load.accept(block(plate));
            }
            if (watched.get(plate)) {
                load.accept(occupant(plate));
            } else if (plate == standing) {
                underfoot = 1;
            }
        }
        return new Requirement.Quorum(term.count() == 0 ? loads.size() + underfoot : term.count() - underfoot, loads);
    }

    private int thing(int cell) {
        return things.computeIfAbsent(maze.thing(cell), first -> items.thing(maze.behaviour(first)));
    }

    private int visit(int cell) {
        return visits.computeIfAbsent(cell, unseen -> builder.counter(0));
    }

    private int block(int cell) {
        return blocks.computeIfAbsent(cell, unseen -> builder.counter(maze.isBlock(cell) ? 1 : 0));
    }

    private int filling(int cell) {
        return fillings.computeIfAbsent(cell, unseen -> builder.counter(0));
    }

    private int occupant(int cell) {
        return occupants.computeIfAbsent(
                cell,
                unseen -> builder.counter((int) Arrays.stream(maze.starts())
                        .filter(start -> start == cell)
                        .count()));
    }
}
