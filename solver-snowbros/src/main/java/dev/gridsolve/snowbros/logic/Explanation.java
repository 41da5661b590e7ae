package dev.gridsolve.snowbros.logic;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.graph.Flood;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.mechanics.Condition;
import dev.gridsolve.search.Budget;
import dev.gridsolve.snowbros.reach.OutOfReach;
import dev.gridsolve.snowbros.stage.Mechanism;
import dev.gridsolve.snowbros.stage.Stage;
import dev.gridsolve.spi.Unreachable;
import dev.gridsolve.task.Requirement;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.check.TaskChecker;
import dev.gridsolve.task.relax.RelaxedReach;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Tells a person what the engine has proven of a task. */
final class Explanation {

    private final StageTask level;
    private final Stage stage;
    private final Task task;
    private final Budget budget;

    Explanation(StageTask level, Budget budget) {
        this.level = level;
        this.stage = level.stage;
        this.task = level.task;
        this.budget = budget;
    }

    List<Unreachable> unreachable(TaskChecker checker) {
        List<Cell> prizes = OutOfReach.prizes(stage);
        BitSet sites = new BitSet();
        prizes.forEach(prize -> level.sites(prize).forEach(sites::set));
        BitSet reached = checker.mayReach(sites);
        List<Cell> missed = prizes.stream()
                .filter(prize -> level.sites(prize).noneMatch(reached::get))
                .toList();
        Flood ungated =
                new Flood(task.places()).startAt(task.places(task.start())).spread(task.only(arc -> true));
        return OutOfReach.explain(
                stage,
                missed,
                prize -> level.sites(prize)
                        .mapToObj(site -> gateBefore(site, ungated, reached))
                        .findFirst(),
                budget);
    }

    /** What cannot be had from a state even if nothing were ever lost, if anything. */
    Optional<String> whyHopeless(long[] state) {
        RelaxedReach reach = new RelaxedReach(task).run(state);
        List<Requirement> goal = task.goal();
        List<Condition> wins = stage.mechanics.wins();
        int firstWin = goal.size() - wins.size();
        for (int i = 0; i < goal.size(); i++) {
            if (!reach.mayHold(goal.get(i))) {
                return Optional.of(
                        i < firstWin
                                ? stage.tell(List.of(stage.piece(
                                                stage.targetsToClear().get(i)))) + " is out of reach"
                                : "the win needs " + wins.get(i - firstWin) + ", which is out of reach");
            }
        }
        return reach.mayWin()
                ? Optional.empty()
                : Optional.of(
                        stage.starts.size() == 1 ? "no exit can be reached" : "not every player can reach an exit");
    }

    /** The cells where the players can still stand without a change to any gate. */
    List<Cell> stranded(long[] end) {
        Flood around =
                new RelaxedReach(task).run(end, arc -> task.admits(end, arc)).places();
        return IntStream.range(0, around.size())
                .map(around::node)
                .filter(at -> task.counters().holds(end, level.footing(at)))
                .mapToObj(level::cell)
                .distinct()
                .toList();
    }

    /** Blames the first step that no play takes, on a shortest way that ignores the gates. */
    private String gateBefore(int site, Flood ungated, BitSet reached) {
        int first = site;
        for (int place = site; place != NONE; place = ungated.entry(place)) {
            first = reached.get(place) ? first : place;
        }
        int last = ungated.entry(first);
        List<Cell> suspects = new ArrayList<>(stage.body(level.cell(first)));
        if (last != NONE) {
            suspects.add(stage.step(level.cell(last), Direction.DOWN));
        }
        return suspects.stream()
                .flatMap(cell -> stage.mechanismAt(cell).stream())
                .filter(Mechanism::canRefuse)
                .findFirst()
                .map(gate -> "the way depends on " + stage.tell(gate) + " (" + gate.behaviour() + ")")
                .orElse("no play gets past " + stage.place(level.cell(last == NONE ? first : last)));
    }
}
