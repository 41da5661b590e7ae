package dev.gridsolve.tomb.compile;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.graph.Digraph;
import dev.gridsolve.graph.Flood;
import dev.gridsolve.grid.Cell;
import dev.gridsolve.mechanics.Clause;
import dev.gridsolve.mechanics.ClauseCompiler;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.Stop;
import dev.gridsolve.task.Requirement;
import dev.gridsolve.task.Rule;
import dev.gridsolve.task.Walk;
import dev.gridsolve.tomb.model.Code;
import dev.gridsolve.tomb.model.Collect;
import dev.gridsolve.tomb.model.Finish;
import dev.gridsolve.tomb.model.Maze;
import dev.gridsolve.tomb.model.MoveCodes;
import dev.gridsolve.tomb.model.TombNotation;
import dev.gridsolve.tomb.network.CorridorTracer;
import dev.gridsolve.tomb.network.Network;
import java.util.AbstractList;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The task of a grid. Its places are the nodes of the maze's {@link Network} of corridors, and then a forced place for
 * each way to be carried off a cell. Its sites are cells.
 */
public final class MazeTask extends TombTask {
    private static final int ARCS_PER_CHECK = 1 << 14;

    /** An arc's label is its corridor, doubled, plus this if it pushes a block. Within a move it is none. */
    private static final int PUSH = 1;

    /** The key of a forced place that no arc leaves, so that a move which comes there is illegal. */
    private static final long DEATH = -1;

    private final Maze maze;
    private final Network network;
    private final CellRules rules;

    /** By cell and move, or {@link MoveCodes#WAIT} for a teleporter. */
    private final Map<Long, Integer> forcedPlaces = new HashMap<>();

    private final Deque<Runnable> unfinished = new ArrayDeque<>(0);

    private MazeTask(Maze maze, Network network, BitSet blockCells, Detail detail, Budget budget) {
        super(network.arcs(), detail);
        this.maze = maze;
        this.network = network;
        BitSet wanted = new BitSet();
        for (int node = 0; node < network.nodes(); node++) {
            addPlace(network.cell(node), false);
            if (network.isWanted(node)) {
                wanted.set(network.cell(node));
            }
        }
        rules = new CellRules(maze, builder, blockCells, wanted);
        for (int corridor = 0; corridor < network.arcs(); corridor++) {
            if (corridor % ARCS_PER_CHECK == ARCS_PER_CHECK - 1) {
                budget.check();
            }
            addCorridor(corridor);
        }
        while (!unfinished.isEmpty()) {
            unfinished.pop().run();
        }
        addWants(network.lacksWantedCell() ? maze.wantedCells() : wanted);
        complete(maze.starts(), !maze.guards().isEmpty());
    }

    /** As {@link TombTask#of}. */
    public static MazeTask of(Maze maze, Detail detail, Budget budget) {
        BitSet blockCells = maze.isPlain() ? new BitSet() : BlockCells.of(maze);
        // What only one-way stairs lead from is not sealed off, and an explanation should say so.
        int[] stairs = maze.layout().floors() == 1 ? new int[0] : maze.find(Code::isStairs);
        int[] targets = maze.isPlain()
                ? stairs
                : IntStream.concat(
                                Arrays.stream(maze.cellsOf(
                                                tile -> maze.behaviour(tile).has(Clause.Leads.class)))
                                        .map(maze::target),
                                Arrays.stream(stairs))
                        .toArray();
        BitSet pins = pins(maze, blockCells, detail);
        boolean thin = detail == Detail.SHAPE && maze.size() > CorridorTracer.SMALL_GRID;
        Optional<Network> whole =
                thin ? Optional.empty() : CorridorTracer.corridors(maze, targets, pins, false, budget);
        Network network = whole.or(() -> CorridorTracer.corridors(maze, targets, pins, true, budget))
                .orElseThrow(() -> new Budget.Spent(budget.exhausted() ? budget.stop() : Stop.MEMORY));
        return new MazeTask(maze, network, blockCells, whole.isPresent() ? detail : Detail.SHAPE, budget);
    }

    /**
     * The cells that must be places, besides those that hold something. A step beside a mechanism matters, as off a lever
     * and on again; so does one beside a patrol or a dear tile, to wait there.
     */
    private static BitSet pins(Maze maze, BitSet blockCells, Detail detail) {
        BitSet centres = (BitSet) blockCells.clone();
        if (detail == Detail.MOVES || (maze.explorers() > 1 && !maze.guards().isEmpty() && detail == Detail.COSTS)) {
            centres.set(0, maze.size());
            return centres;
        }
        if (!maze.isPlain() || !maze.guards().isEmpty()) {
            Arrays.stream(maze.find(code -> code > Code.FLOOR)).forEach(centres::set);
        } else if (maze.isFlatAndTwoWay()) {
            return centres;
        }
        // Whoever finishes on a one-way tile can still step off it for good.
        IntStream.concat(Arrays.stream(maze.starts()), Arrays.stream(maze.exits()))
                .filter(cell -> Code.isOneWay(maze.code(cell)))
                .forEach(centres::set);
        maze.guards()
                .forEach(guard ->
                        IntStream.range(0, guard.period()).map(guard::at).forEach(centres::set));
        BitSet pins = (BitSet) centres.clone();
        centres.stream()
                .forEach(cell ->
                        IntStream.range(0, MoveCodes.DESCEND).forEach(move -> pins.set(cell + maze.offset(move))));
        return pins;
    }

    @Override
    public Maze dungeon() {
        return maze;
    }

    @Override
    public ClauseCompiler items() {
        return rules.items;
    }

    @Override
    int code(int arc) {
        return moves(arc).charAt(0);
    }

    /** Here the arc {@link Digraph#NONE} is a wait. */
    @Override
    public String moves(Walk walk) {
        StringBuilder moves = new StringBuilder();
        int mover = 0;
        for (int i = 0; i < walk.length(); i++) {
            if (walk.player(i) != mover) {
                mover = walk.player(i);
                moves.append(mover + 1);
            }
            moves.append(walk.arc(i) == NONE ? "W" : moves(walk.arc(i)));
        }
        return moves.toString();
    }

    public String moves(int arc) {
        return task().label(arc) == NONE ? "" : network.moves(task().label(arc) / 2);
    }

    /** The number of moves that an arc stands for. */
    public int ticks(int arc) {
        return task().label(arc) == NONE ? 0 : network.steps(task().label(arc) / 2);
    }

    public int waitingCost(int place, long[] state) {
        return rules.isFilled(site(place), task().counters(), state) ? 1 : maze.cost(site(place));
    }

    /** Where the arc pushes a block to, or {@link Maze#NOWHERE}. */
    public int pushedTo(int arc) {
        boolean pushes = task().label(arc) != NONE && task().label(arc) % 2 == PUSH;
        return pushes ? maze.step(site(task().head(arc)), network.move(task().label(arc) / 2, 0)) : Maze.NOWHERE;
    }

    /** Whether no push can ever take a block off the cell. */
    public boolean isCorner(int cell) {
        return BlockCells.pushes(maze, cell).findAny().isEmpty();
    }

    @Override
    public int gate(int arc) {
        int tail = site(task().tail(arc));
        boolean leavesWrongly = task().label(arc) != NONE
                && Code.isOneWay(maze.code(tail))
                && maze.code(tail) != Code.ONE_WAY + network.move(task().label(arc) / 2, 0);
        return leavesWrongly ? tail : site(task().head(arc));
    }

    @Override
    public Site describe(int site) {

        String kind = TombNotation.noun(maze.tile(site).name());
        if (Code.isOneWay(maze.code(site))) {
            kind = "one-way tile";
        } else if (maze.code(site) == Code.FLOOR || kind.matches("cost-\\d+|trap|gas")) {
            kind = maze.isExit(site)
                    ? "exit"
                    : Arrays.stream(maze.starts()).anyMatch(start -> start == site) ? "start" : "cell";
        }
        return Site.of(maze.blueprint(), maze.cell(site), kind, " at ", maze.behaviour(site));
    }

    @Override
    public int way(int arc) {
        int tail = site(task().tail(arc));
        return maze.code(tail) == Code.FLOOR && site(task().head(arc)) != NONE ? site(task().head(arc)) : tail;
    }

    @Override
    public BitSet prizes() {
        BitSet prizes = new BitSet(maze.size());
        for (int cell : maze.cellsOf(tile -> Site.provides(maze.behaviour(tile)))) {
            prizes.set(cell);
        }
        for (int exit : maze.exits()) {
            prizes.set(exit);
        }
        return prizes;
    }

    @Override
    public int[] things() {
        return IntStream.concat(Arrays.stream(maze.find(code -> code > Code.FLOOR)), Arrays.stream(maze.exits()))
                .sorted()
                .distinct()
                .toArray();
    }

    @Override
    public int[] finishes(int explorer) {
        return maze.finish() == Finish.EXIT ? maze.exits() : new int[] {maze.start(explorer)};
    }

    /** A view, since a stranded player may have millions of cells to wander. */
    @Override
    public List<Cell> around(BitSet places) {
        Flood flood = new Flood(maze.size()).startAt(sites(places).stream().toArray());
        for (int cell = flood.next(); cell != NONE; cell = flood.next()) {
            for (int move = 0; move < MoveCodes.DESCEND; move++) {
                int next = maze.step(cell, move);
                if (next != Maze.NOWHERE && network.node(next) == NONE) {
                    flood.reach(next, cell);
                }
            }
        }
        int[] found = flood.nodes().stream().toArray();
        return new AbstractList<>() {
            @Override
            public Cell get(int index) {
                return maze.cell(found[index]);
            }

            @Override
            public int size() {
                return found.length;
            }
        };
    }

    @Override
    int resting(int cell) {
        return network.node(cell) + 1;
    }

    private void addCorridor(int corridor) {
        int tail = network.tail(corridor) + 1;
        int head = network.head(corridor) + 1;
        int from = site(tail);
        int to = site(head);
        if (network.isBarred(corridor)) {
            builder.arc(tail, head, 1, Rule.BARRED, 2 * corridor);
            return;
        }
        if (rules.isPlainStep(from, to)) {
            builder.arc(tail, head, network.cost(corridor), Rule.FREE, 2 * corridor);
            return;
        }
        int move = network.move(corridor, network.steps(corridor) - 1);
        long before = network.cost(corridor) - maze.cost(to);
        for (CellRules.Entry entry : rules.entries(from, to)) {
            builder.arc(
                    tail, arrival(to, move, entry), before + entry.behaviour().cost(), entry.rule(), 2 * corridor);
        }
        for (CellRules.Entry push : rules.pushes(from, to, move)) {
            builder.arc(tail, head, push.behaviour().cost(), push.rule(), 2 * corridor + PUSH);
        }
    }

    /** Where a step onto the cell puts the explorer, before the cell moves them on. */
    private int arrival(int cell, int move, CellRules.Entry entry) {
        for (Clause clause : entry.behaviour().clauses()) {
            if (clause instanceof Clause.Leads) {
                return carried(cell, MoveCodes.WAIT);
            }
            if (clause instanceof Clause.Slides || clause instanceof Clause.Carries) {
                return carried(
                        cell,
                        clause instanceof Clause.Carries carries ? carries.way().ordinal() : move);
            }
        }
        return resting(cell);
    }

    private int carried(int cell, int move) {
        return forcedPlaces.computeIfAbsent((long) cell * Long.BYTES + move, unseen -> {
            int place = addPlace(cell, true);
            unfinished.push(() -> addOnward(place, cell, move));
            return place;
        });
    }

    /** In order: go on, die trying, or stop. A teleport is free, and ends the move. */
    private void addOnward(int place, int cell, int move) {
        boolean teleports = move == MoveCodes.WAIT;
        int next = teleports ? maze.target(cell) : maze.step(cell, move);
        boolean mayStop = true;
        for (CellRules.Entry entry : next == Maze.NOWHERE ? new CellRules.Entry[0] : rules.entries(cell, next)) {
            if (!entry.rule().isBarred()) {
                int head = teleports ? resting(next) : arrival(next, move, entry);
                builder.arc(place, head, teleports ? 0 : entry.behaviour().cost(), entry.rule(), NONE);
            }
            if (entry.fatal() != null) {
                builder.arc(
                        place,
                        forcedPlaces.computeIfAbsent(DEATH, unseen -> addPlace(NONE, true)),
                        0,
                        entry.fatal(),
                        NONE);
            }
            Rule admission = entry.fatal() == null ? entry.rule() : entry.fatal();
            mayStop &= !admission.requirements().isEmpty() || entry.behaviour().has(Clause.Spends.class);
        }
        if (mayStop) {
            builder.arc(place, resting(cell), 0, Rule.FREE, NONE);
        }
    }

    private void addWants(BitSet wanted) {
        maze.wins().forEach(win -> wants.add(new Want(rules.atTheEnd(win), NONE, win)));
        // A cell that is no node lies on the way to one that is; but such a treasure is sealed off.

        for (int start : maze.starts()) {
            wanted.clear(start);
        }
        for (int cell = wanted.nextSetBit(0); cell >= 0; cell = wanted.nextSetBit(cell + 1)) {
            int node = network.node(cell);
            if (node == NONE ? maze.collect() != Collect.CELLS : network.isWanted(node)) {
                wants.add(new Want(node == NONE ? Requirement.never() : rules.visited(cell), cell, null));
            }
        }
    }
}
