package dev.gridsolve.task;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.graph.Adjacency;
import dev.gridsolve.graph.Flood;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Collects a task. Place {@link Task#LIMBO} is there from the first. */
public final class TaskBuilder {
    private static final Effect[] NO_EFFECTS = {};

    private final Arcs.Draft arcs;
    private final BitSet forced = new BitSet();
    private final BitSet passing = new BitSet();
    private final IntList starts = new IntList();
    private final List<BitSet> finishes = new ArrayList<>();
    private final List<Requirement> goal = new ArrayList<>();
    private final IntList initial = new IntList();
    private final List<Effect[]> firstEntries = new ArrayList<>();
    private int places = Task.LIMBO + 1;
    private boolean anywhere;

    public TaskBuilder() {
        this(0);
    }

    /** With room for about so many arcs. */
    public TaskBuilder(int arcs) {
        this.arcs = new Arcs.Draft(arcs);
    }

    public int place() {
        return places++;
    }

    /** See {@link Task}. */
    public int forcedPlace() {
        forced.set(places);
        return place();
    }

    /** A place in the middle of a lone player's move, which is therefore no finish. */
    public int passingPlace() {
        passing.set(places);
        return place();
    }

    public int counter(int initialValue) {
        initial.add(initialValue);
        firstEntries.add(NO_EFFECTS);
        return initial.size() - 1;
    }

    /** A counter for {@link Rule#thing()}. Its effects are additions, with at most one price in each counter. */
    public int thing(List<Effect> firstEntry) {
        int thing = counter(0);
        redefine(thing, firstEntry);
        return thing;
    }

    /** Gives a thing other effects. */
    public void redefine(int thing, List<Effect> firstEntry) {
        firstEntries.set(thing, firstEntry.toArray(NO_EFFECTS));
    }

    /** An addition at every entry may only count the players who stand somewhere. */
    public void arc(int tail, int head, long cost, Rule rule, int label) {
        arcs.add(tail, head, cost, rule, label);
    }

    /** Adds a player. */
    public void start(int place) {
        starts.add(place);
        finishes.add(new BitSet());
    }

    public void finish(int player, int place) {
        finishes.get(player).set(place);
    }

    public void finishAnywhere() {
        anywhere = true;
    }

    public void require(Requirement requirement) {
        goal.add(requirement);
    }

    /** Takes over another task's counters, with their numbers, and what its goal asks of them. */
    public void copyCounters(Task other) {
        long[] start = other.start();
        for (int counter = 0; counter < other.counters().size(); counter++) {
            redefine(
                    counter(other.counters().get(start, counter)),
                    other.counters().firstEntry(counter));
        }
        goal.addAll(other.goal());
    }

    /** Takes over another task's places, with their numbers, its players and its finishes. */
    public void copyPlaces(Task other) {
        for (places = Task.LIMBO + 1; places < other.places(); places++) {
            forced.set(places, other.isForced(places));
            passing.set(places, !other.mayFinish(0, places));
        }
        copyPlayers(other, place -> place);
    }

    /** Takes over another task's players and finishes, at the places that stand for its own. */
    public void copyPlayers(Task other, IntUnaryOperator places) {
        anywhere = other.finishesAnywhere();
        for (int start : other.places(other.start())) {
            int player = starts.size();
            start(places.applyAsInt(start));
            BitSet ends = other.finishes(player);
            for (int place = ends.nextSetBit(0); place >= 0; place = ends.nextSetBit(place + 1)) {
                finish(player, places.applyAsInt(place));
            }
        }
    }

    /**
     * Lets a lone player pause wherever the rest of a move is certain. No answer changes, and the reductions then see
     * plain arcs. It is not for a game that counts moves.
     */
    public void pauseInCertainMoves() {
        if (starts.size() > 1 || forced.isEmpty()) {
            return;
        }
        int[] ways = new int[places];
        BitSet uncertain = new BitSet();
        for (int arc = 0; arc < arcs.rules.size(); arc++) {
            Rule rule = arcs.rules.get(arc);
            boolean priced = rule.thing() != NONE
                    && Arrays.stream(firstEntries.get(rule.thing())).anyMatch(Effect::isPrice);
            ways[arcs.tails.get(arc)] += priced || !rule.requirements().isEmpty() ? 2 : 1;
        }
        Adjacency entering = Adjacency.byKey(arcs.heads.toArray(), places);
        Flood doubt = new Flood(places)
                .startAt(forced.stream().filter(place -> ways[place] != 1).toArray());
        for (int place = doubt.next(); place != NONE; place = doubt.next()) {
            uncertain.set(place);
            entering.of(place).map(arcs.tails::get).filter(forced::get).forEach(tail -> doubt.reach(tail, NONE));
        }
        passing.or(forced);
        forced.and(uncertain);
    }

    /** The task, without the effects that make no difference. */
    public Task build() {
        Relevance.simplify(arcs.rules, goal, firstEntries, initial);
        Counters counters = layOut();
        long[] start = new long[counters.words()];
        for (int counter = 0; counter < counters.size(); counter++) {
            counters.set(start, counter, initial.get(counter));
        }
        return build(counters, start, List.copyOf(goal));
    }

    /** The task with another's counters and goal, whose states are laid out alike. It may have no more places. */
    public Task buildLike(Task other) {
        return build(other.counters(), other.start(), other.goal());
    }

    private Task build(Counters counters, long[] start, List<Requirement> requirements) {
        for (int player = 0; player < starts.size(); player++) {
            counters.setPlace(start, player, starts.get(player));
            if (anywhere) {
                finishes.get(player).set(Task.LIMBO + 1, places);
                finishes.get(player).andNot(forced);
                finishes.get(player).andNot(passing);
            }
        }
        return new Task(
                counters, new Arcs(arcs, places), forced, start, new Task.Goal(requirements, finishes, anywhere));
    }

    private Counters layOut() {
        int[] least = Arrays.copyOf(initial.toArray(), initial.size() + starts.size());
        int[] most = least.clone();
        Arrays.fill(most, initial.size(), most.length, places - 1);
        BitSet things = new BitSet();
        BitSet switched = new BitSet();
        for (Rule rule : arcs.rules) {
            if (rule.thing() != NONE) {
                things.set(rule.thing());
            }
            for (Effect effect : rule.effects) {
                int reached = effect.kind() == Effect.Kind.ADD ? starts.size() : effect.value();
                switched.set(effect.counter());
                least[effect.counter()] = 0;
                most[effect.counter()] = Math.max(most[effect.counter()], reached);
            }
        }
        for (int thing = things.nextSetBit(0); thing >= 0; thing = things.nextSetBit(thing + 1)) {
            if (switched.get(thing)) {
                throw new IllegalArgumentException("only its first entry may change the counter of a thing");
            }
            most[thing] = Math.max(most[thing], 1);
            for (Effect effect : firstEntries.get(thing)) {
                if (effect.isPrice()) {
                    least[effect.counter()] = Math.min(0, Math.addExact(least[effect.counter()], effect.value()));
                } else {
                    most[effect.counter()] = Math.addExact(most[effect.counter()], effect.value());
                }
            }
        }
        return new Counters(least, most, firstEntries);
    }
}
