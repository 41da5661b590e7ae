package dev.gridsolve.snowbros.logic;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.graph.Digraph;
import dev.gridsolve.search.Budget;
import dev.gridsolve.task.Requirement;
import dev.gridsolve.task.Rule;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.TaskBuilder;
import dev.gridsolve.task.Walk;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Takes out of a task the moves that can end only in a lost life, which the engine would take for soft-locks. What must
 * hold to come to footing or a win is regressed from those places, as an "or" of "and"s. A doubt counts in favour of
 * the move. For a lone player no win is lost; a party loses those in which one hangs over a pit while the others
 * finish.
 */
final class DeadlyFalls {
    /** A place with more ways to survive than this is taken to be safe. */
    private static final int MAX_TERMS = 8;

    private static final Set<Set<Requirement>> SAFE = Set.of(Set.of());

    private final Task task;
    private final List<Set<Set<Requirement>>> survivals;
    private final IntList changed = new IntList();

    private DeadlyFalls(Task task) {
        this.task = task;
        survivals = new ArrayList<>(Collections.nCopies(task.places(), Set.of()));
    }

    /** The task keeps its places, and its arcs are labelled with those of the level. */
    static Task removedFrom(StageTask level, Budget budget) {
        DeadlyFalls falls = new DeadlyFalls(level.task);
        for (int place = 0; place < level.task.places(); place++) {
            Requirement footing = level.footing(place);
            if (!footing.equals(Gates.NEVER)) {
                falls.add(place, footing.equals(Gates.ALWAYS) ? Set.of() : Set.of(footing));
            }
        }
        falls.regress(budget);
        for (int place = 0; place < level.task.places(); place++) {
            if (level.task.mayFinish(0, place) && (level.task.players() == 1 || !level.task.finishesAnywhere())) {
                falls.add(place, new LinkedHashSet<>(level.task.goal()));
            }
        }
        falls.regress(budget);
        return falls.pruned();
    }

    /** A walk in such a task, as one in the level's own. */
    static Walk inLevel(Task survivable, Walk walk) {
        Walk same = new Walk();
        for (int i = 0; i < walk.length(); i++) {
            if (survivable.label(walk.arc(i)) != NONE) {
                same.add(walk.player(i), survivable.label(walk.arc(i)));
            }
        }
        return same;
    }

    private void regress(Budget budget) {
        Digraph entering = task.entering();
        for (int next = 0; next < changed.size(); next++) {
            int place = changed.get(next);
            if (next % 1024 == 0) {
                budget.check();
            }
            for (int way = 0; way < entering.degree(place); way++) {
                int arc = entering.successor(place, way);
                for (Set<Requirement> term : survivals.get(task.tail(arc)).equals(SAFE)
                        ? Set.<Set<Requirement>>of()
                        : survivals.get(place)) {
                    Set<Requirement> before = untouchedBy(arc, term);
                    before.addAll(task.rule(arc).requirements());
                    add(task.tail(arc), before);
                }
            }
        }
        changed.clear();
    }

    /** Where there are other players, they may change anything during a fall. */
    private void add(int place, Set<Requirement> needs) {
        Set<Requirement> term = task.players() == 1 ? needs : Set.of();
        if (survivals.get(place).stream().noneMatch(term::containsAll)) {
            Set<Set<Requirement>> terms = new LinkedHashSet<>(survivals.get(place));
            terms.removeIf(other -> other.containsAll(term));
            terms.add(term);
            survivals.set(place, term.isEmpty() || terms.size() > MAX_TERMS ? SAFE : terms);
            changed.add(place);
        }
    }

    /** The requirements that must hold before an arc already, because it changes nothing that they read. */
    private Set<Requirement> untouchedBy(int arc, Set<Requirement> term) {
        Rule rule = task.rule(arc);
        BitSet written = new BitSet();
        rule.effects().forEach(effect -> written.set(effect.counter()));
        if (rule.thing() != NONE) {
            written.set(rule.thing());
            task.counters().firstEntry(rule.thing()).forEach(effect -> written.set(effect.counter()));
        }
        Set<Requirement> kept = new LinkedHashSet<>(term);
        if (!written.isEmpty()) {
            kept.removeIf(requirement -> requirement.ranges().stream().anyMatch(range -> written.get(range.counter())));
        }
        return kept;
    }

    private Task pruned() {
        TaskBuilder builder = new TaskBuilder();
        builder.copyPlaces(task);
        Map<Rule, Rule> rules = new HashMap<>();
        for (int arc = 0; arc < task.arcs(); arc++) {
            Rule rule = task.isForced(task.tail(arc)) ? task.rule(arc) : guarded(arc);
            if (!rule.isBarred()) {
                builder.arc(
                        task.tail(arc), task.head(arc), task.cost(arc), rules.computeIfAbsent(rule, same -> same), arc);
            }
        }
        if (task.players() == 1) {
            return builder.buildLike(task);
        }
        return withOptionalEnd(builder);
    }

    /**
     * A party can pass a win within a tick and play on. So a win here takes one more move, which they are free to
     * leave.
     */
    private Task withOptionalEnd(TaskBuilder builder) {
        builder.copyCounters(task);
        Rule stop = new Rule(List.of(), builder.counter(0), List.of());
        builder.require(Requirement.atLeast(stop.thing(), 1));
        for (int place = 0; place < task.places(); place++) {
            if (task.mayFinish(0, place)) {
                builder.arc(place, place, 1, stop, NONE);
            }
        }
        return builder.build();
    }

    private Rule guarded(int arc) {
        Rule rule = task.rule(arc);
        List<Requirement> ways = new ArrayList<>();
        for (Set<Requirement> after : survivals.get(task.head(arc))) {
            Set<Requirement> term = untouchedBy(arc, after);
            if (rule.requirements().containsAll(term)) {
                return rule;
            }
            boolean alreadyWon = task.finishesAnywhere() && term.containsAll(task.goal());
            if (!alreadyWon) {
                ways.add(Gates.allOf(List.copyOf(term)));
            }
        }
        List<Requirement> needs = new ArrayList<>(rule.requirements());
        needs.add(Requirement.anyOf(ways));
        return ways.isEmpty() ? Rule.BARRED : new Rule(needs, rule.thing(), rule.effects());
    }
}
