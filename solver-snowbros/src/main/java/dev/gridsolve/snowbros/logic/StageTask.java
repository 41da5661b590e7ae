package dev.gridsolve.snowbros.logic;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.collect.StateTable;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.mechanics.Clause;
import dev.gridsolve.search.Budget;
import dev.gridsolve.snowbros.model.PoseGraph;
import dev.gridsolve.snowbros.model.PoseGraph.Presence;
import dev.gridsolve.snowbros.model.Script;
import dev.gridsolve.snowbros.stage.Kind;
import dev.gridsolve.snowbros.stage.Mechanism;
import dev.gridsolve.snowbros.stage.Stage;
import dev.gridsolve.snowbros.stage.StagePiece;
import dev.gridsolve.spi.Move;
import dev.gridsolve.task.Requirement;
import dev.gridsolve.task.Rule;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.TaskBuilder;
import dev.gridsolve.task.Walk;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * A level as a task. Its places are the poses that a player could come to if each gate were open or shut as needed, and
 * an arc's label is its move. It counts the moves of all players, and knows nothing of threat.
 */
final class StageTask {
    private static final int BYTES_PER_PLACE = 400;

    final Stage stage;
    final Task task;

    private final TaskBuilder builder = new TaskBuilder();
    private final Gates gates;
    private final Kicks kicks;

    /** With every gate open. */
    private final PoseGraph graph;

    private final StateTable poses = new StateTable();

    /** By the number of a pose. */
    private final IntList places = new IntList();

    private final IntList poseOfPlace = new IntList();

    /** By cell: the places at which its piece goes, or its exit or item is touched. */
    private final Map<Cell, IntList> sites = new HashMap<>();

    // The forced places, by pose.
    private final Map<Integer, Integer> landings = new HashMap<>();
    private final Map<Integer, Integer> pads = new HashMap<>();

    StageTask(Stage stage, Budget budget) {
        this.stage = stage;

        gates = new Gates(stage, builder);
        kicks = new Kicks(stage, gates, budget);
        graph = new PoseGraph(stage, stage.physics, budget);
        poseOfPlace.add(NONE);
        for (Cell start : stage.starts) {
            builder.start(place(graph.pose(start)));
        }
        for (int next = 0; next < poses.size(); next++) {
            budget.charge();
            if (next % 1024 == 0) {
                budget.reserve((long) BYTES_PER_PLACE * poses.size());
            }
            addArcs((int) poses.state(next), places.get(next));
        }
        if (stage.exits.isEmpty()) {
            builder.finishAnywhere();
        }
        gates.goal().forEach(builder::require);
        task = builder.build();
    }

    Cell cell(int place) {
        return graph.cell(poseOfPlace.get(place));
    }

    /** When a player has footing at a place. */
    Requirement footing(int place) {
        if (place == Task.LIMBO || task.isForced(place)) {
            return Gates.NEVER;
        }
        int pose = poseOfPlace.get(place);
        return graph.has(pose, PoseGraph.FOOTING)
                ? Gates.ALWAYS
                : standsOnAGate(pose) ? gates.isShut(below(pose)) : Gates.NEVER;
    }

    /** The parts of the goal that ask for these pieces. */
    List<Requirement> goalsOf(List<StagePiece> pieces) {
        List<Integer> targets = stage.targetsToClear();
        return pieces.stream()
                .filter(StagePiece::wanted)
                .map(piece -> task.goal().get(targets.indexOf(stage.pieceAt(piece.at()))))
                .toList();
    }

    IntStream sites(Cell thing) {
        return Arrays.stream(sites.getOrDefault(thing, new IntList()).toArray());
    }

    /** A walk as moves. Players go side by side, but the moves that read or change counters keep their order. */
    String moves(Walk walk) {
        int players = task.players();
        List<Move> moves = new ArrayList<>();
        long[] state = task.start();
        // A turn is a tick times the players, plus the player.
        int[] nextTurns = IntStream.range(0, players).toArray();
        int lastOrdered = -1;
        for (int i = 0; i < walk.length(); i++) {
            int player = walk.player(i);
            int arc = walk.arc(i);
            if (!task.rule(arc).isFree() || task.isForced(task.head(arc))) {
                for (; nextTurns[player] < lastOrdered; nextTurns[player] += players) {
                    moves.add(Move.of(player, 'W'));
                }
                lastOrdered = nextTurns[player];
            }
            long[] before = state.clone();
            task.move(state, player, arc);
            boolean kicksNothing = (task.label(arc) == '<' || task.label(arc) == '>') && Arrays.equals(before, state);
            moves.add(Move.of(player, kicksNothing ? 'W' : (char) task.label(arc)));
            nextTurns[player] += players;
        }
        return Script.text(moves);
    }

    private void addArcs(int pose, int place) {
        Cell at = graph.cell(pose);
        for (int player = 0; player < stage.starts.size() && stage.isExit(at); player++) {
            builder.finish(player, place);
        }
        for (Direction side : Kicks.SIDES) {
            for (Kicks.Kick kick : kicks.from(at, side)) {
                builder.arc(place, place, 1, kick.rule(), side == Direction.LEFT ? '<' : '>');
                kick.removes().forEach(piece -> addSite(stage.pieceCell(piece), place));
            }
        }
        // A lone player who landed on a shut gate was put at rest, and nobody else can shut it.
        boolean mayStand = standsOnAGate(pose) && (pose == graph.pose(at) || stage.starts.size() > 1);
        for (int move = 0; move < graph.moves(); move++) {
            char symbol = PoseGraph.MOVES.charAt(move);
            addMove(
                    pose,
                    place,
                    graph.next(pose, move),
                    symbol,
                    mayStand && symbol != 'D' ? gates.isOpen(below(pose)) : Gates.ALWAYS);
            if (mayStand && symbol != 'D' && symbol != 'J') {
                graph.place(below(pose), Presence.HELPFUL);
                int next = graph.next(graph.pose(at), move);
                graph.place(below(pose), Presence.GONE);
                addMove(pose, place, next, symbol, gates.isShut(below(pose)));
            }
        }
    }

    private void addMove(int pose, int place, int next, char symbol, Requirement floor) {
        if (next != NONE) {
            Cell to = graph.cell(next);
            List<Requirement> needs = headroom(graph.cell(pose), to);
            needs.add(floor);
            int head = stage.mechanismAt(to)
                    .flatMap(Mechanism::destination)
                    .map(destination -> pad(next, destination))
                    .orElseGet(() -> landing(next));
            builder.arc(place, head, 1, gates.entering(to, needs), symbol);
        }
    }

    /** The gates that a head comes into must be open. Those that are one with the feet's gate are so if that is. */
    private List<Requirement> headroom(Cell from, Cell to) {
        List<Requirement> needs = new ArrayList<>();
        List<Cell> before = stage.body(from);
        for (Cell cell : stage.body(to)) {
            boolean movesOnAnyway = before.contains(cell) && stage.kind(cell) != Kind.SNOWBALL;
            if (!movesOnAnyway && !gates.isOpen(cell).equals(gates.isOpen(to))) {
                needs.add(gates.isOpen(cell));
            }
        }
        return needs;
    }

    private int pad(int pose, Cell destination) {
        if (!graph.hasRoom(destination)) {
            return landing(pose);
        }
        return forced(pads, pose, pad -> {
            builder.arc(
                    pad,
                    landing(graph.pose(destination)),
                    0,
                    gates.entering(destination, headroom(graph.cell(pose), destination)),
                    NONE);
            builder.arc(pad, landing(pose), 0, Rule.FREE, NONE);
        });
    }

    /** Whether a gate below ends the jump can be told only once the cell has been entered. */
    private int landing(int pose) {
        int atRest = graph.pose(graph.cell(pose));
        if (pose == atRest || !standsOnAGate(pose)) {
            return place(pose);
        }
        return forced(landings, pose, landing -> {
            builder.arc(
                    landing, place(atRest), 0, gates.rule(List.of(gates.isShut(below(pose))), NONE, List.of()), NONE);
            builder.arc(landing, place(pose), 0, Rule.FREE, NONE);
        });
    }

    private int forced(Map<Integer, Integer> known, int pose, IntConsumer arcs) {
        Integer place = known.get(pose);
        if (place == null) {
            place = note(builder.forcedPlace(), pose);
            known.put(pose, place);
            arcs.accept(place);
        }
        return place;
    }

    private int place(int pose) {
        int number = poses.intern(pose);
        if (number == places.size()) {
            places.add(note(builder.place(), pose));
        }
        return places.get(number);
    }

    private int note(int place, int pose) {
        poseOfPlace.add(pose);
        Cell at = graph.cell(pose);
        if (stage.isExit(at)
                || stage.kind(at) == Kind.COIN
                || stage.mechanismAt(at).isPresent()) {
            addSite(at, place);
        }
        return place;
    }

    private void addSite(Cell thing, int place) {
        sites.computeIfAbsent(thing, unused -> new IntList()).add(place);
    }

    /** Whether a gate below decides on the footing. A lone player in a tall door knows that all of it is open. */
    private boolean standsOnAGate(int pose) {
        Cell at = graph.cell(pose);
        if (graph.has(pose, PoseGraph.FOOTING) || !gates.isGate(below(pose))) {
            return false;
        }
        boolean staysOpen = stage.starts.size() == 1
                && !stage.starts.contains(at)
                && stage.mechanismAt(at)
                        .map(Mechanism::behaviour)
                        .filter(door -> !door.switches()
                                && !door.has(Clause.Once.class)
                                && !(door.remembers() && door.has(Clause.Needs.class)))
                        .isPresent();
        return !(staysOpen && gates.isOpen(at).equals(gates.isOpen(below(pose))));
    }

    private Cell below(int pose) {
        return stage.step(graph.cell(pose), Direction.DOWN);
    }
}
