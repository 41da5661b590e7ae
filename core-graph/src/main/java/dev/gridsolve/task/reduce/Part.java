package dev.gridsolve.task.reduce;

import static dev.gridsolve.graph.Digraph.NONE;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.collect.StateTable;
import dev.gridsolve.graph.Digraph;
import dev.gridsolve.graph.Dijkstra;
import dev.gridsolve.search.Budget;
import dev.gridsolve.search.WideStates;
import dev.gridsolve.task.Effect;
import dev.gridsolve.task.Task;
import dev.gridsolve.task.Walk;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * A piece of a lone player's task that can be played by itself, with all its states listed. It meets the rest only at
 * its <em>ports</em>, and all that the rest can notice of it are its <em>outputs</em>: the first entries to a few things.
 * A <em>setting</em> is a state of its counters in which it can be left at a port. Setting 0 is the first.
 */
final class Part {

    /** The arcs of the task that are in the part. */
    final BitSet arcs;

    /** By the thing of each output: what it adds to the counters of the rest. */
    final Map<Integer, List<Effect>> gifts;

    final MoveGraph graph;

    private final int[] ports;
    private final int[] outputs;
    private final Reduction inside;

    /** By setting and port: the node. */
    private final IntList portNodes = new IntList();

    /** By node at a port: its index in those. */
    private final StateTable portIndexes = new StateTable();

    private final BitSet finishes = new BitSet();
    private final IntList made = new IntList();

    /** Charges the budget for each of its states. */
    Part(Task task, BitSet arcs, BitSet ports, BitSet further, Map<Integer, List<Effect>> gifts, Budget budget) {

        this.arcs = arcs;
        this.ports = ports.stream().toArray();
        outputs = gifts.keySet().stream().mapToInt(thing -> thing).toArray();
        this.gifts = gifts;
        BitSet stops = (BitSet) ports.clone();
        arcs.stream().map(task::head).filter(further::get).forEach(stops::set);
        inside = new Shortcuts(task, arcs::get, stops, budget).reduction;
        WideStates states = new WideStates(task.counters().words());
        addSetting(task.start(), states);
        graph = new MoveGraph(inside.task(), states, budget, (state, node) -> {
            int place = task.counters().place(state, 0);
            made.add(outputsMade(state));
            finishes.set(node, task.mayFinish(0, place));
            if (ports.get(place) && port(node) == NONE) {
                addSetting(state.clone(), states);
            }
        });
    }

    /** Whoever leaves by one port may come back by any other. */
    private void addSetting(long[] state, WideStates states) {
        for (int port : ports) {
            inside.task().counters().setPlace(state, 0, port);
            int node = states.intern(state);
            portNodes.add(node);
            portIndexes.intern(node);
        }
    }

    private int outputsMade(long[] state) {
        int bits = 0;
        for (int output = 0; output < outputs.length; output++) {
            bits |= inside.task().counters().isFresh(state, outputs[output]) ? 0 : 1 << output;
        }
        return bits;
    }

    int ports() {
        return ports.length;
    }

    /** The task's place at a port. */
    int place(int port) {
        return ports[port];
    }

    int settings() {
        return portNodes.size() / ports.length;
    }

    int node(int setting, int port) {
        return portNodes.get(setting * ports.length + port);
    }

    /** {@link Digraph#NONE} for a node that is at no port. */
    int port(int node) {
        int index = portIndexes.find(node);
        return index < 0 ? NONE : index % ports.length;
    }

    /** Of a node at a port. */
    int setting(int node) {
        return portIndexes.find(node) / ports.length;
    }

    int outputs() {
        return outputs.length;
    }

    /** The things of some outputs, given as a bit each. */
    IntStream things(int some) {
        return IntStream.range(0, outputs.length)
                .filter(output -> (some >> output & 1) != 0)
                .map(output -> outputs[output]);
    }

    /** The outputs that have been made by then, a bit each. */
    int made(int node) {
        return made.get(node);
    }

    /** Whether a game that may end anywhere can end there. */
    boolean mayFinishAt(int node) {
        return finishes.get(node);
    }

    /** Tells the task's own arcs on the way that a search through {@link #graph} took. Returns the setting that it left. */
    int retrace(Dijkstra search, int node, Consumer<Walk> moves) {
        Walk walk = new Walk();
        int origin = graph.retrace(search, node, walk);
        moves.accept(inside.lift(walk));
        return setting(origin);
    }
}
