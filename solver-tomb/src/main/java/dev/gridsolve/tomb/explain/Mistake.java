package dev.gridsolve.tomb.explain;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.mechanics.Behaviour;
import dev.gridsolve.mechanics.Clause;
import dev.gridsolve.search.Budget;
import dev.gridsolve.spi.Unreachable;
import dev.gridsolve.spi.Verdict;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.Walk;
import dev.gridsolve.text.Words;
import dev.gridsolve.tomb.compile.MazeTask;
import dev.gridsolve.tomb.compile.RoomTask;
import dev.gridsolve.tomb.compile.Site;
import dev.gridsolve.tomb.compile.TombTask;
import dev.gridsolve.tomb.model.Maze;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Tells how a walk strands the player. */
public final class Mistake {
    private final TombTask tomb;
    private final Task task;

    /** By item: the locks that the walk opens with it. */
    private final Map<String, List<Site>> locks = new LinkedHashMap<>();

    /** The arcs of the last move, and whether that was a first entry. */
    private final IntList lastMove = new IntList();

    private boolean lastOpenedLock;
    private final long[] state;

    private Mistake(TombTask tomb, Walk walk) {
        this.tomb = tomb;
        task = tomb.task();
        state = task.start();
        for (int i = 0; i < walk.length(); i++) {
            if (task.label(walk.arc(i)) != NONE) {
                lastMove.clear();
                lastOpenedLock = false;
            }
            task.ride(state, walk.arc(i)).forEach(this::note);
            task.move(state, walk.player(i), walk.arc(i));
        }
        // A walk may stop where the rest of its last move is certain.
        for (int steps = 0; isInMove(task.counters().place(state, 0)); steps++) {
            int arc = task.firstArc(task.counters().place(state, 0));
            note(arc);
            task.move(state, 0, arc);
            if (steps == task.places()) {
                task.counters().setPlace(state, 0, Task.LIMBO);
            }
        }
    }

    /**
     * The verdict, with a story such as "the only small key goes into the lock at 0,1; after that, the exit at 0,5 lies
     * behind the lock at 0,4".
     *
     * @param moves the walk as it is to be played
     */
    public static Verdict.SoftLock tell(
            TombTask tomb, Walk walk, String moves, List<Unreachable> unreachable, Budget budget) {
        Mistake mistake = new Mistake(tomb, walk);
        Defeat defeat = new Defeat(tomb, mistake.state, budget);
        String outcome = defeat.reason();
        List<String> deeds = new ArrayList<>();
        mistake.locks.forEach((item, opened) -> deeds.add(mistake.spending(item, opened)));
        if (!mistake.lastOpenedLock || mistake.lastMove.size() > 2) {
            deeds.add(mistake.pushing(defeat)
                    .orElseGet(() ->
                            Phrases.explorer(tomb.task(), walk.player(walk.length() - 1)) + " " + mistake.deed()));
        }
        return new Verdict.SoftLock(
                moves, String.join(", and ", deeds) + "; after that, " + outcome, defeat.stranded(), unreachable);
    }

    private boolean isInMove(int place) {
        return task.degree(place) == 1 && task.label(task.firstArc(place)) == NONE;
    }

    private void note(int arc) {
        lastMove.add(arc);
        int thing = task.thing(arc);
        if (task.counters().isFresh(state, thing) && task.counters().hasPrice(thing)) {
            lastOpenedLock = true;
            Site lock = tomb.describe(tomb.gate(arc));
            lock.behaviour()
                    .all(Clause.Spends.class)
                    .forEach(spends -> locks.computeIfAbsent(spends.item(), item -> new ArrayList<>())
                            .add(lock));
        }
    }

    private String spending(String item, List<Site> opened) {
        boolean small = item.equals("small-key");
        if (opened.size() > 1) {
            return small
                    ? "small keys go into the locks at " + Phrases.places(opened)
                    : item + " is spent on "
                            + Words.some(opened.stream().map(Site::name).toList());
        }
        long keys = Arrays.stream(tomb.things())
                .mapToObj(tomb::describe)
                .flatMap(site -> site.behaviour().all(Clause.Gives.class).stream())
                .filter(gives -> gives.item().equals(item))
                .mapToLong(Clause.Gives::count)
                .sum();
        String only = keys == 1 && tomb.dungeon().mechanics().held().isEmpty() ? "the only " : small ? "a " : "";
        return only
                + Phrases.item(item)
                + (small ? " goes into " : " is spent on ")
                + opened.get(0).name();
    }

    private Optional<String> pushing(Defeat defeat) {
        int arc = lastMove.get(0);
        if (!(tomb instanceof MazeTask maze) || maze.pushedTo(arc) == Maze.NOWHERE) {
            return Optional.empty();
        }
        Site landing = tomb.describe(maze.pushedTo(arc));
        String fate = landing.behaviour().has(Clause.Kills.class)
                ? " goes into " + landing.name()
                : maze.isCorner(maze.pushedTo(arc)) ? " goes into a corner" : " is pushed to " + landing.place();
        return Optional.of("the block at " + tomb.describe(tomb.gate(arc)).place() + fate
                + defeat.plate()
                        .map(plate -> ", and " + plate.name() + " needs it")
                        .orElse(""));
    }

    /** What the explorer does in the last move: the last thing that it changes, or else the way that it goes. */
    private String deed() {
        int first = lastMove.get(0);
        for (int i = lastMove.size() - 1; i >= 0; i--) {
            int arc = lastMove.get(i);
            Site site = tomb.gate(arc) == NONE ? null : tomb.describe(tomb.gate(arc));
            if (site != null
                    && !task.rule(arc).isFree()
                    && (site.behaviour().switches() || site.behaviour().remembers())) {
                return entering(site);
            }
        }
        if (tomb instanceof RoomTask rooms) {
            return "goes through " + rooms.door(first).name();
        }
        Site entered = tomb.describe(tomb.site(task.head(first)));
        Site left = tomb.describe(tomb.site(task.tail(first)));
        if (entered.behaviour().moves()) {
            return (entered.behaviour().has(Clause.Leads.class) ? "takes " : "rides ") + entered.name();
        }
        if (left.cell().floor() != entered.cell().floor()) {
            return "takes " + left.name();
        }
        boolean plain = Set.of("cell", "start", "exit").contains(entered.kind());
        return plain && !left.kind().equals("cell") ? "steps off " + left.name() : "steps onto " + entered.name();
    }

    private String entering(Site site) {
        List<String> thrown = site.behaviour().all(Clause.OfItem.class).stream()
                .filter(clause -> Behaviour.of(clause).switches())
                .map(clause -> clause.item()
                        + (task.counters().get(state, tomb.items().find(clause.item())) > 0 ? " on" : " off"))
                .toList();
        String verb = tomb instanceof RoomTask
                ? "enters "
                : site.behaviour().has(Clause.Gives.class) ? "takes " : "steps onto ";
        return verb + site.name() + (thrown.isEmpty() ? "" : ", which turns " + Words.list(thrown));
    }
}
