package dev.gridsolve.tomb.network;

import static dev.gridsolve.tomb.network.Network.NONE;

import dev.gridsolve.tomb.model.Finish;
import dev.gridsolve.tomb.model.Maze;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** What is left to decide once a network is folded: the errands, the doors between them, and where to end. */
public final class Agenda {
    /** The {@link #ending} of a node where the explorer may not end. */
    public static final long NO_ENDING = Long.MAX_VALUE;

    final Folding folding;

    private final Survey survey;
    private final Network network;
    private final Maze maze;
    private final Bridges bridges;
    private final List<Errand> errands = new ArrayList<>();
    /** The letters that open a door outside the branch that holds them. */
    private int usefulKeys;

    public Agenda(Folding folding) {
        this.folding = folding;
        survey = folding.survey;
        network = survey.network;
        maze = network.maze();
        bridges = new Bridges(network);
        for (int rank = 0; rank < bridges.size(); rank++) {
            int node = bridges.node(rank);
            usefulKeys |= gate(node);
            for (int branch = folding.firstBranch(node); branch != NONE; branch = folding.nextBranch(branch)) {
                usefulKeys |= folding.needs(branch);
            }
        }
        listErrands();
    }

    public Network network() {
        return network;
    }

    public Bridges bridges() {
        return bridges;
    }

    /** Those of one node stand together. */
    public List<Errand> errands() {
        return errands;
    }

    /** The cost of the folded branches, which every order of the errands has on top of its own. */
    public long fixedCost() {
        return folding.cost();
    }

    /** The key that entering the node needs, as a set. */
    public int gate(int node) {
        return survey.gate(node);
    }

    /** The keys that open some door, among those that are held by whoever stands on the node. */
    public int held(int node) {
        return survey.landmarks.at(node) & usefulKeys;
    }

    /** What it adds to the cost if the explorer ends at or in a branch of this node: zero or less, or none. */
    public long ending(int explorer, int node) {
        return maze.mayFinish(explorer, network.cell(node)) ? folding.ending(node) : NO_ENDING;
    }

    /** Whether it can be worth the explorer's while to come here only to end. */
    public boolean isEnding(int explorer, int node) {
        return maze.finish() == Finish.ANYWHERE ? folding.ending(node) < 0 : ending(explorer, node) == 0;
    }

    /** A lower bound on a win that is quick at any size: each node with a required pickup is entered once. */
    public long entryBound() {
        long[] savings = new long[maze.explorers()];
        for (int rank = 0; rank < bridges.size(); rank++) {
            int node = bridges.node(rank);
            savings[network.owner(node)] = Math.max(savings[network.owner(node)], -folding.ending(node));
        }
        long bound = fixedCost() - Arrays.stream(savings).sum();
        BitSet counted = new BitSet();
        Arrays.stream(network.startNodes).forEach(counted::set);
        for (Errand errand : errands) {
            if (errand.required() && errand.kind() != Errand.Kind.COPY && !counted.get(errand.node())) {
                counted.set(errand.node());
                bound += cheapestEntry(errand.node());
            }
        }
        return bound;
    }

    private long cheapestEntry(int node) {
        long least = Long.MAX_VALUE;
        for (int arc = network.firstArc(node); arc != NONE; arc = network.nextArc(arc)) {
            least = Math.min(least, network.cost(Network.reverse(arc)));
        }
        return least;
    }

    /** Goes from the leaves to the starts, to know which nodes are on the way to something else. */
    private void listErrands() {
        boolean[] visited = new boolean[bridges.size()];
        boolean[] passed = new boolean[bridges.size()];
        boolean soleExit = maze.finish() == Finish.EXIT && maze.exits().length == 1;
        for (int rank = bridges.size() - 1; rank >= 0; rank--) {
            int node = bridges.node(rank);
            int entrance = bridges.entrance(node);
            passed[rank] |= entrance == NONE || (soleExit && maze.isExit(network.cell(node)));
            boolean belowBridge = bridges.isBehindBridge(node) && !network.isShared();
            listErrands(node, passed[rank] || (belowBridge && visited[rank]));
            visited[rank] |= passed[rank] || survey.isRequired(node) || folding.firstBranch(node) != NONE;
            if (entrance != NONE) {
                int parent = bridges.rank(network.tail(entrance));
                visited[parent] |= visited[rank];
                passed[parent] |= visited[rank] && belowBridge;
            }
        }
    }

    private void listErrands(int node, boolean passedAnyway) {
        int first = errands.size();
        int key = survey.key(node);
        int held = held(node);
        boolean keyRequired = (key & survey.requiredKeys) != 0;
        if (survey.isLock(node) || survey.isSmallKey(node)) {
            Errand.Kind kind = survey.isLock(node) ? Errand.Kind.LOCK : Errand.Kind.SMALL_KEY;
            errands.add(new Errand(kind, node, 0, 0, held, passedAnyway || network.isWanted(node)));
            first++;
        } else if ((key & survey.repeatedKeys()) != 0) {
            errands.add(new Errand(Errand.Kind.COPY, node, 0, key, held, keyRequired));
            first++;
        } else if ((key & usefulKeys) != 0) {
            boolean required = keyRequired || network.isWanted(node);
            errands.add(new Errand(Errand.Kind.PICKUP, node, 0, key, held, required));
        }

        boolean hasChores = survey.isRequired(node);
        int choreNeeds = 0;
        for (int branch = folding.firstBranch(node); branch != NONE; branch = folding.nextBranch(branch)) {
            int needs = folding.needs(branch) & ~held;
            int gives = folding.gives(branch) & usefulKeys;
            if (gives == 0) {
                hasChores = true;
                choreNeeds |= needs;
            } else {
                add(pickup(node, needs, gives), first);
            }
        }
        // What opens no door can wait for the last time that anyone is here.
        if (hasChores && !(passedAnyway && choreNeeds == 0)) {
            add(pickup(node, choreNeeds, 0), first);
        }
    }

    private Errand pickup(int node, int needs, int gives) {
        int holds = held(node) | (survey.landmarks.with(needs) & usefulKeys) | gives;
        return new Errand(Errand.Kind.PICKUP, node, needs, gives, holds, true);
    }

    /** Joins the errand to an earlier one of its node, if doing both at once loses nothing. */
    private void add(Errand errand, int firstOfNode) {
        for (int i = firstOfNode; i < errands.size(); i++) {
            Errand other = errands.get(i);
            boolean delaysOther = (errand.needs() & ~other.holds()) != 0;
            boolean isDelayed = errand.gives() != 0 && (other.needs() & ~errand.holds()) != 0;
            if (!delaysOther && !isDelayed) {
                errands.set(i, errand.and(other));
                return;
            }
        }
        errands.add(errand);
    }
}
