package dev.gridsolve.tomb.check;

import static dev.gridsolve.tomb.model.Maze.NOWHERE;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.spi.Unreachable;
import dev.gridsolve.tomb.model.Code;
import dev.gridsolve.tomb.model.Maze;
import dev.gridsolve.tomb.model.Moves;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** Says what stands between the part of a maze that can be reached and each cell that cannot. */
public final class Obstacles {
    private final RegionGraph graph;
    private final Maze maze;
    private final BitSet reached;
    /** The nodes where play ends. */
    private final BitSet winning;
    /** For each cell out of reach, the first cell in the way; {@link Maze#NOWHERE} if walls seal it off. */
    private final int[] blame;

    private final BitSet wrongWay = new BitSet();
    private int keysInReach;

    private Obstacles(RegionGraph graph, BitSet reached, BitSet winning) {
        this.graph = graph;
        this.maze = graph.maze;
        this.reached = reached;
        this.winning = winning;
        blame = new int[maze.size()];
        Arrays.fill(blame, NOWHERE);
        reached.stream().forEach(node -> keysInReach |= graph.gives(node));
        assignBlame();
    }

    /**
     * Proves in linear time that a maze cannot be won, if some part of its goal is plainly out of reach: "key b at 1,6
     * lies behind door B at 2,6". Empty proves nothing, since small keys are not counted and guards are left out.
     */
    public static Optional<String> cause(Maze maze) {
        RegionGraph graph = new RegionGraph(maze);
        return cause(graph, Situation.atStart(graph));
    }

    /** What part of the goal is plainly out of reach from here, and why. */
    static Optional<String> cause(RegionGraph graph, Situation from) {
        Flood flood = new Flood(graph);
        Optional<Shortfall> shortfall = Shortfall.find(graph, flood, from, Flood.EVERY_ARC);
        return shortfall.map(missed -> new Obstacles(graph, flood.nodes(), new BitSet()).explain(missed, from));
    }

    /** The prizes out of reach, in reading order, and one cell of each other stretch that a win needs visited. */
    static List<Unreachable> list(RegionGraph graph, BitSet reached, BitSet winning) {
        Maze maze = graph.maze;
        Obstacles obstacles = new Obstacles(graph, reached, winning);
        List<Unreachable> unreachable = new ArrayList<>();
        BitSet blamed = new BitSet();
        for (int cell = 0; cell < maze.size(); cell++) {
            if (maze.code(cell) == Code.WALL || obstacles.isReached(cell)) {
                continue;
            }
            int obstacle = obstacles.blame[cell];
            boolean standsForStretch =
                    graph.wanted.get(graph.node(cell)) && obstacle != NOWHERE && !blamed.get(obstacle);
            if (standsForStretch) {
                blamed.set(obstacle);
            }
            if (standsForStretch || Names.isPrize(maze, cell)) {
                unreachable.add(new Unreachable(Names.kind(maze, cell), maze.cell(cell), "it " + obstacles.why(cell)));
            }
        }
        return List.copyOf(unreachable);
    }

    /** Follows the blame from door to key for as long as that tells something new. */
    private String explain(Shortfall missed, Situation from) {
        int cell = missed.cell();
        boolean ofSeveral = missed.explorer() != RegionGraph.NONE && maze.explorers() > 1;
        StringBuilder text =
                new StringBuilder(ofSeveral ? "for " + Names.explorer(maze, missed.explorer()) + ", " : "");
        BitSet told = new BitSet();
        while (cell != NOWHERE && !told.get(cell)) {
            text.append(told.isEmpty() ? "" : "; ");
            text.append(Names.thing(maze, cell)).append(' ').append(why(cell));
            told.set(cell);
            cell = blame[cell] == NOWHERE || wrongWay.get(cell) ? NOWHERE : lostKey(blame[cell], from);
        }
        return text.toString();
    }

    /** The rest of a sentence about the cell: "lies behind door B at 2,6". */
    private String why(int cell) {
        int obstacle = blame[cell];
        if (obstacle == NOWHERE) {
            return "is sealed off by walls";
        }
        String name = Names.thing(maze, obstacle);
        if (wrongWay.get(cell)) {
            return obstacle == cell ? "cannot be entered from any side" : "lies on the wrong side of " + name;
        }
        if (isReached(obstacle)) {
            return "lies beyond " + name + ", where the game is already won";
        }
        return (obstacle == cell ? "never opens" : "lies behind " + name) + keyTrouble(obstacle);
    }

    private String keyTrouble(int gate) {
        int needed = graph.needs(graph.node(gate));
        if (needed == 0) {
            return "";
        }
        String key = Code.name(keyCode(gate));
        if (!maze.has(keyCode(gate))) {
            return ", and there is no " + key;
        }
        if (maze.isLocked(gate)) {
            return (needed & keysInReach) == 0
                    ? ", and no small key can be reached"
                    : ", and no small key is left for it";
        }
        return (needed & keysInReach) == 0 ? "" : ", where nobody can bring " + key;
    }

    /** A key to the gate, if there is one and none can be reached. */
    private int lostKey(int gate, Situation from) {
        int lacking = graph.needs(graph.node(gate)) & ~keysInReach;
        int key = lacking == 0 ? RegionGraph.NONE : graph.firstWith(lacking, from);
        return key == RegionGraph.NONE ? NOWHERE : graph.cell(key);
    }

    private int keyCode(int gate) {
        return maze.isLocked(gate) ? Code.SMALL_KEY : Code.KEY + Code.letter(maze.code(gate));
    }

    /** Spreads by legal steps first, so that a one-way tile is blamed only for what no key would open up. */
    private void assignBlame() {
        IntList cells = new IntList();
        for (int cell = 0; cell < maze.size(); cell++) {
            if (maze.code(cell) != Code.WALL && isReached(cell)) {
                cells.add(cell);
            }
        }
        spread(cells, false);
        spread(cells, true);
    }

    private void spread(IntList cells, boolean againstTheWay) {
        for (int i = 0; i < cells.size(); i++) {
            int cell = cells.get(i);
            for (int move = 0; move < Moves.WAIT; move++) {
                int next = againstTheWay ? adjacent(cell, move) : maze.step(cell, move);
                if (next != NOWHERE && !isReached(next) && blame[next] == NOWHERE) {
                    blame[next] = obstacle(cell, move, next, againstTheWay);
                    wrongWay.set(next, againstTheWay);
                    cells.add(next);
                }
            }
        }
    }

    private int obstacle(int cell, int move, int next, boolean againstTheWay) {
        if (!againstTheWay) {
            return !isReached(cell) ? blame[cell] : winning.get(graph.node(cell)) ? cell : next;
        }
        if (wrongWay.get(cell)) {
            return blame[cell];
        }
        return Code.isOneWay(maze.code(cell)) && maze.code(cell) != Code.ONE_WAY + move ? cell : next;
    }

    /** The neighbour, or else stairs that come here from that side. */
    private int adjacent(int cell, int move) {
        int next = maze.neighbour(cell, move);
        return next != NOWHERE ? next : maze.stepBack(cell, Moves.opposite(move));
    }

    private boolean isReached(int cell) {
        return reached.get(graph.node(cell));
    }
}
