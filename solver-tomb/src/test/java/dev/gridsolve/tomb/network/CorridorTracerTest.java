package dev.gridsolve.tomb.network;

import static dev.gridsolve.tomb.network.Network.NONE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolve.graph.UnionFind;
import dev.gridsolve.random.SplitMix;
import dev.gridsolve.search.Budget;
import dev.gridsolve.tomb.RandomDungeons;
import dev.gridsolve.tomb.model.Code;
import dev.gridsolve.tomb.model.Maze;
import dev.gridsolve.tomb.model.MoveCodes;
import java.util.BitSet;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class CorridorTracerTest {
    private static Network trace(Maze maze, int[] seeds, boolean thin) {
        return CorridorTracer.corridors(maze, seeds, new BitSet(), thin, Budget.unlimited())
                .orElseThrow();
    }

    @Property(seed = "1", tries = 200)
    void arcsAreWalksOfTheirCost(@ForAll long seed, @ForAll boolean thin) {
        Maze maze = (Maze) RandomDungeons.grid(seed);
        Network network = trace(maze, new int[0], thin);
        for (int arc = 0; arc < network.arcs(); arc++) {
            int cell = network.cell(network.tail(arc));
            long cost = 0;
            for (int step = 0; step < network.steps(arc) && cell != Maze.NOWHERE; step++) {
                cell = maze.step(cell, network.move(arc, step));
                cost += cell == Maze.NOWHERE ? 0 : maze.cost(cell);
            }
            assertThat(cell).isEqualTo(network.isBarred(arc) ? Maze.NOWHERE : network.cell(network.head(arc)));
            assertThat(network.isBarred(arc) || cost == network.cost(arc)).isTrue();
        }
    }

    /** Two things touch the same stretch of plain floor in the network just if they do in the maze. */
    @Property(seed = "2", tries = 200)
    void thinningKeepsWhatTouchesWhat(@ForAll long seed) {
        Maze maze = (Maze) RandomDungeons.grid(seed);
        int[] things = IntStream.range(0, maze.size())
                .filter(cell -> maze.code(cell) > Code.FLOOR)
                .toArray();
        Network network = trace(maze, things, true);
        UnionFind inMaze = new UnionFind(maze.size());
        UnionFind inNetwork = new UnionFind(maze.size());
        int shut = things.length == 0 ? 0 : things[new SplitMix(seed).nextInt(things.length)];
        for (int cell = 0; cell < maze.size(); cell++) {
            for (int move = 0; move < MoveCodes.WAIT && maze.code(cell) != Code.WALL && cell != shut; move++) {
                int next = maze.neighbour(cell, move);
                inMaze.union(cell, next == Maze.NOWHERE || next == shut ? cell : next);
            }
        }
        for (int arc = 0; arc < network.arcs(); arc++) {
            int from = network.cell(network.tail(arc));
            int to = network.cell(network.head(arc));
            inNetwork.union(from, from == shut || to == shut ? from : to);
        }
        for (int thing : things) {
            assertThat(inNetwork.find(thing) == inNetwork.find(maze.start(0)))
                    .isEqualTo(inMaze.find(thing) == inMaze.find(maze.start(0)));
        }
    }

    @Test
    void tracesFromSeedsAndStopsAtPins() {
        Maze maze = Maze.read("@...*#..a");
        int first = maze.start(0);
        BitSet pins = new BitSet();
        pins.set(first + 2);
        Network network = CorridorTracer.corridors(maze, new int[] {first + 6}, pins, false, Budget.unlimited())
                .orElseThrow();

        assertThat(network.nodes()).isEqualTo(5);
        assertThat(network.node(first + 1)).isEqualTo(NONE);
        assertThat(network.moves(network.firstArc(network.node(first + 8)))).isEqualTo("LL");
    }

    @Test
    void thinsOpenGroundToAFewNodesForEachThing() {
        String floor = (".".repeat(200) + "\n").repeat(20);
        String treasures = ("$" + ".".repeat(49)).repeat(4) + "\n";
        Maze maze = Maze.read("start: 0,0\n" + (floor + treasures).repeat(10));
        assertThat(trace(maze, new int[0], true).nodes()).isBetween(41, 8 * 41);
    }
}
