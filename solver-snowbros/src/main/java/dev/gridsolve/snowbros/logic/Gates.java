package dev.gridsolve.snowbros.logic;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.mechanics.Clause;
import dev.gridsolve.mechanics.ClauseCompiler;
import dev.gridsolve.mechanics.Inventory;
import dev.gridsolve.snowbros.stage.Kind;
import dev.gridsolve.snowbros.stage.Mechanism;
import dev.gridsolve.snowbros.stage.Stage;
import dev.gridsolve.task.Effect;
import dev.gridsolve.task.Requirement;
import dev.gridsolve.task.Rule;
import dev.gridsolve.task.TaskBuilder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * The counters of a level, and what they mean for its cells. A <em>gate</em> is a mechanism or snowball that is a wall
 * in some states only.
 */
final class Gates {
    static final Requirement ALWAYS = allOf(List.of());
    static final Requirement NEVER = Requirement.never();

    private final Stage stage;
    private final TaskBuilder builder;
    private final ClauseCompiler clauses;

    private final Map<Integer, Integer> things = new HashMap<>();
    private final Map<Integer, Integer> pieces = new HashMap<>();
    private final Map<Cell, Requirement> openings = new HashMap<>();

    // The engine tells equal rules and requirements by identity.
    private final Map<Requirement, Requirement> requirements = new HashMap<>();
    private final Map<Rule, Rule> rules = new HashMap<>(Map.of(Rule.FREE, Rule.FREE));

    Gates(Stage stage, TaskBuilder builder) {
        this.stage = stage;
        this.builder = builder;
        clauses = new ClauseCompiler(builder, Inventory.of(stage.mechanics.held()));
        for (Mechanism mechanism : stage.mechanisms()) {
            if (mechanism.canRefuse()) {
                openings.put(mechanism.at(), opening(mechanism));
            }
        }
        stage.pieces(Kind.SNOWBALL).forEach(ball -> openings.put(stage.pieceCell(ball), isGone(ball)));
    }

    /**
     * What a win asks of the counters: one for each of the {@link Stage#targetsToClear}, and then the level's own
     * conditions.
     */
    List<Requirement> goal() {
        List<Requirement> goal = new ArrayList<>();
        for (int target : stage.targetsToClear()) {
            goal.add(
                    stage.pieceKind(target) == Kind.ENEMY
                            ? isGone(target)
                            : Requirement.atLeast(coin(stage.pieceCell(target)), 1));
        }
        stage.mechanics.wins().forEach(win -> goal.add(clauses.requirement(win)));
        return goal;
    }

    boolean isGate(Cell cell) {
        return openings.containsKey(cell);
    }

    /** When a cell is empty, if it is a gate; and otherwise always. */
    Requirement isOpen(Cell cell) {
        return openings.getOrDefault(cell, ALWAYS);
    }

    Requirement isShut(Cell gate) {
        return shared(not(isOpen(gate)));
    }

    Requirement isGone(int piece) {
        return shared(Requirement.atLeast(gone(piece), 1));
    }

    Requirement isLeft(int piece) {
        return shared(not(isGone(piece)));
    }

    /** The counter that is 1 once a piece has gone. */
    int gone(int piece) {
        return pieces.computeIfAbsent(piece, unused -> builder.counter(0));
    }

    /** What it takes to put one's feet in a cell, besides the given requirements, and what that does. */
    Rule entering(Cell cell, List<Requirement> besides) {
        List<Requirement> needs = new ArrayList<>(besides);
        List<Effect> effects = new ArrayList<>();
        int thing = NONE;
        Mechanism mechanism = stage.mechanismAt(cell).orElse(null);
        if (mechanism == null) {
            needs.add(isOpen(cell));
        } else {
            needs.addAll(needs(mechanism));
            thing = thing(mechanism);
            effects.addAll(clauses.switches(mechanism.behaviour()));
        }
        if (stage.kind(cell) == Kind.COIN && stage.piece(stage.pieceAt(cell)).wanted()) {
            if (thing == NONE) {
                thing = coin(cell);
            } else if (thing != coin(cell)) {
                effects.add(Effect.set(coin(cell), 1));
            }
        }
        return rule(needs, thing, effects);
    }

    Rule rule(List<Requirement> needs, int thing, List<Effect> effects) {
        Set<Requirement> distinct = new LinkedHashSet<>();
        needs.forEach(need -> distinct.add(shared(need)));
        distinct.remove(ALWAYS);
        return rules.computeIfAbsent(new Rule(List.copyOf(distinct), thing, effects), rule -> rule);
    }

    /** A coin with clauses of its own is taken at their first entry. */
    private int coin(Cell cell) {
        return stage.mechanismAt(cell)
                .filter(coin ->
                        coin.behaviour().remembers() && !coin.behaviour().has(Clause.Joined.class))
                .map(this::thing)
                .orElseGet(() -> gone(stage.pieceAt(cell)));
    }

    private Requirement opening(Mechanism mechanism) {
        List<Requirement> all = needs(mechanism);
        Map<String, Integer> prices = new TreeMap<>();
        mechanism
                .behaviour()
                .all(Clause.Spends.class)
                .forEach(spends -> prices.merge(spends.item(), spends.count(), Integer::sum));
        prices.forEach((item, price) -> all.add(Requirement.anyOf(
                List.of(Requirement.atLeast(thing(mechanism), 1), Requirement.atLeast(clauses.counter(item), price)))));
        return shared(allOf(all));
    }

    /** All but the price, which the engine asks for by itself. */
    private List<Requirement> needs(Mechanism mechanism) {
        return ClauseCompiler.admission(mechanism.behaviour(), thing(mechanism), clauses::requirement);
    }

    private int thing(Mechanism mechanism) {
        return mechanism.behaviour().remembers()
                ? things.computeIfAbsent(mechanism.thing(), unused -> clauses.thing(mechanism.behaviour()))
                : NONE;
    }

    private Requirement shared(Requirement requirement) {
        return requirements.computeIfAbsent(requirement, same -> same);
    }

    static Requirement allOf(List<Requirement> parts) {
        return parts.size() == 1 ? parts.get(0) : new Requirement.Quorum(parts.size(), parts);
    }

    /** Every range here is open at one end. */
    private static Requirement not(Requirement requirement) {
        if (requirement instanceof Requirement.Range range) {
            return range.isCapped()
                    ? Requirement.atLeast(range.counter(), range.max() + 1)
                    : new Requirement.Range(range.counter(), 0, range.min() - 1);
        }
        Requirement.Quorum quorum = (Requirement.Quorum) requirement;
        return new Requirement.Quorum(
                quorum.parts().size() - quorum.needed() + 1,
                quorum.parts().stream().map(Gates::not).toList());
    }
}
