package dev.gridsolve.tomb.explain;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.graph.Adjacency;
import dev.gridsolve.graph.Flood;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.mechanics.Clause;
import dev.gridsolve.mechanics.Condition;
import dev.gridsolve.search.Budget;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.check.TaskChecker;
import dev.gridsolve.task.relax.Monotonicity;
import dev.gridsolve.task.relax.RelaxedReach;
import dev.gridsolve.task.solve.TourBound;
import dev.gridsolve.text.Words;
import dev.gridsolve.tomb.compile.Site;
import dev.gridsolve.tomb.compile.TombTask;
import dev.gridsolve.tomb.model.Dungeon;
import dev.gridsolve.tomb.model.Finish;
import dev.gridsolve.tomb.model.Maze;
import dev.gridsolve.tomb.model.RoomGraph;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Why a tomb cannot be won from some state, from which that is proven. Guards are left out. */
public final class Defeat {
    /** What it may take to find out exactly where the explorers can still go. */
    private static final long SURVEY_STATES = 20_000;

    private final TombTask tomb;
    private final Task task;
    private final long[] state;
    private final Budget budget;
    private final RelaxedReach relaxed;

    /** All that a play from here may come to. */
    private BitSet places;

    private Optional<Site> plate = Optional.empty();

    public Defeat(TombTask tomb, long[] state, Budget budget) {
        this.tomb = tomb;
        this.state = state;
        this.budget = budget;
        task = tomb.task().from(state);
        relaxed = new RelaxedReach(task).run(state);
        places = relaxed.places().nodes();
    }

    /** Items that are asked for and that nothing provides, each with a near spelling; or empty. */
    public static String slips(Dungeon dungeon) {
        boolean ownItems = !dungeon.mechanics().tiles().isEmpty()
                || !dungeon.mechanics().wins().isEmpty()
                || dungeon instanceof RoomGraph;
        return ownItems ? String.join("; ", dungeon.mechanics().unprovided(dungeon.behaviours())) : "";
    }

    /** "key b at 1,6 lies behind door B at 2,6". */
    public String reason() {
        return shortfall()
                .or(this::tooFewKeys)
                .or(this::deadEnd)
                .or(this::surveyedShortfall)
                .orElseGet(this::anyhow);
    }

    /** The cells or rooms where the explorers are left. */
    public List<Cell> stranded() {
        return tomb.around(places);
    }

    /** The plate that the gate in the {@link #reason} needs weighed down, if there is one. */
    Optional<Site> plate() {
        return plate;
    }

    /** A part of the goal that not even the last relaxed run reaches. */
    private Optional<String> shortfall() {
        if (task.places(state)[0] == Task.LIMBO) {
            return Optional.of("the ride never ends");
        }
        for (TombTask.Want want : tomb.wants()) {
            if (!relaxed.mayHold(want.requirement())) {
                return Optional.of(missing(want, obstacles()));
            }
        }
        int explorer = relaxed.strandedPlayer();
        if (explorer == NONE || task.finishesAnywhere()) {
            return Optional.empty();
        }
        String whose = task.players() > 1 ? "for " + Phrases.explorer(task, explorer) + ", " : "";
        return Optional.of(whose + explain(tomb.finishes(explorer)[0], obstacles()));
    }

    private String missing(TombTask.Want want, Obstacles obstacles) {
        Condition condition = want.condition();
        int site = condition == null
                ? want.site()
                : obstacles.lostSupplier(condition.terms().get(0));
        return site != NONE ? explain(site, obstacles) : "the win needs " + condition + ", which cannot be had";
    }

    private String explain(int site, Obstacles obstacles) {
        plate = obstacles.obstacle(site) == NONE ? Optional.empty() : obstacles.plateOf(obstacles.obstacle(site));
        return obstacles.explain(site);
    }

    private Obstacles obstacles() {
        return new Obstacles(tomb, state, relaxed, relaxed.places().nodes(), new BitSet());
    }

    private Optional<String> surveyedShortfall() {
        if (new Monotonicity(task).isMonotone()) {
            return Optional.empty();
        }
        places = budget.attempt(SURVEY_STATES, share -> new TaskChecker(task, share).mayReach(places))
                .orElse(places);
        relaxed.run(state, arc -> places.get(task.head(arc)));
        return shortfall();
    }

    private Optional<String> tooFewKeys() {
        BitSet vital = budget.attempt(SURVEY_STATES, share -> TourBound.vitalThings(task, share))
                .orElseGet(BitSet::new);
        Map<String, List<Site>> locks = new TreeMap<>();
        Map<String, Integer> prices = new HashMap<>();
        for (int arc = 0; arc < task.arcs(); arc++) {
            int thing = task.thing(arc);
            if (task.counters().isFresh(state, thing) && vital.get(thing)) {
                vital.clear(thing);
                Site lock = tomb.describe(tomb.gate(arc));
                for (Clause.Spends spends : lock.behaviour().all(Clause.Spends.class)) {
                    locks.computeIfAbsent(spends.item(), item -> new ArrayList<>())
                            .add(lock);
                    prices.merge(spends.item(), spends.count(), Integer::sum);
                }
            }
        }
        for (Map.Entry<String, List<Site>> owed : locks.entrySet()) {
            int keys = relaxed.most(tomb.items().find(owed.getKey()));
            if (prices.getOrDefault(owed.getKey(), 0) > keys) {
                owed.getValue().sort(Comparator.comparing(Site::cell));
                String held =
                        owed.getKey().equals("small-key") ? Words.count(keys, "small key") : keys + " " + owed.getKey();
                return Optional.of("a win has to open the locks at " + Phrases.places(owed.getValue()) + ", but only "
                        + held + " can be reached");
            }
        }
        return Optional.empty();
    }

    /** Something to collect from which a lone explorer could not get to a finish, even with every key. */
    private Optional<String> deadEnd() {
        if (task.players() > 1 || task.finishesAnywhere()) {
            return Optional.empty();
        }
        Adjacency entering = task.entering();
        Flood homeward =
                new Flood(task.places()).startAt(task.finishes(0).stream().toArray());
        for (int place = homeward.next(); place != NONE; place = homeward.next()) {
            entering.of(place)
                    .filter(arc -> !task.rule(arc).isBarred())
                    .forEach(arc -> homeward.reach(task.tail(arc), NONE));
        }
        BitSet sites = tomb.sites(homeward.nodes());
        String finish = tomb.dungeon().finish() == Finish.EXIT ? "on to an exit" : "back to the start";
        return tomb.wants().stream()
                .filter(want -> want.site() != NONE
                        && !sites.get(want.site())
                        && !task.counters().holds(state, want.requirement()))
                .findFirst()
                .map(want -> "from " + tomb.describe(want.site()).name() + " there is no way " + finish);
    }

    private String anyhow() {
        Monotonicity monotonicity = new Monotonicity(task);
        if (!monotonicity.isMonotone()) {
            return "no order of moves reaches all of the goal";
        }
        String keys = monotonicity.locks.isEmpty() ? "" : "the keys run out, whichever locks are opened first";
        boolean oneWay = !(tomb.dungeon() instanceof Maze maze && maze.isPlain() && maze.isFlatAndTwoWay());
        return oneWay || keys.isEmpty()
                ? "whichever one-way steps are taken, something that the goal needs is left behind"
                        + (keys.isEmpty() ? "" : " or the keys run out")
                : keys;
    }
}
