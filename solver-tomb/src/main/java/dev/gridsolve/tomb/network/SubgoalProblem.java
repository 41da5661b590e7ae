package dev.gridsolve.tomb.network;

import static dev.gridsolve.tomb.network.Network.NONE;

import dev.gridsolve.tomb.model.Finish;
import dev.gridsolve.tomb.model.Maze;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** What is left to decide once a network is contracted: the subgoals, the doors between them, and where to end. */
public final class SubgoalProblem {
    /** The {@link #ending} of a node where the explorer may not end. */
    public static final long NO_ENDING = Long.MAX_VALUE;

    final LeafContraction contraction;

    private final PrunedNetwork pruned;
    private final Network network;
    private final Maze maze;
    private final Bridges bridges;
    private final List<Subgoal> subgoals = new ArrayList<>();
    /** The letters that open a door outside the branch that holds them. */
    private int usefulKeys;

    private SubgoalProblem(PrunedNetwork pruned) {
        this.pruned = pruned;
        contraction = new LeafContraction(pruned);
        network = pruned.network;
        maze = network.maze();
        bridges = new Bridges(network);
        for (int rank = 0; rank < bridges.size(); rank++) {
            int node = bridges.node(rank);
            usefulKeys |= gate(node);
            for (int branch = contraction.firstBranch[node]; branch != NONE; branch = contraction.nextBranch[branch]) {
                usefulKeys |= contraction.needs(branch);
            }
        }
        listSubgoals();
    }

    /** Prunes and contracts the network, which it takes over. Empty if something that a win needs is out of reach. */
    public static Optional<SubgoalProblem> of(Network network) {
        KeyLandmarks landmarks = new KeyLandmarks(network);
        int requiredKeys = landmarks.atTheEnd();
        return requiredKeys < 0
                ? Optional.empty()
                : Optional.of(new SubgoalProblem(new PrunedNetwork(network, landmarks, requiredKeys)));
    }

    public Network network() {
        return network;
    }

    public Bridges bridges() {
        return bridges;
    }

    /** Those of one node stand together. */
    public List<Subgoal> subgoals() {
        return subgoals;
    }

    /** The cost of the contracted branches, which every order of the subgoals has on top of its own. */
    public long fixedCost() {
        return contraction.cost;
    }

    /** The key that entering the node needs, as a set. */
    public int gate(int node) {
        return pruned.gates[node];
    }

    /** The keys that open some door, among those that are held by whoever stands on the node. */
    public int held(int node) {
        return pruned.landmarks.at(node) & usefulKeys;
    }

    /** What it adds to the cost if the explorer ends at or in a branch of this node: zero or less, or none. */
    public long ending(int explorer, int node) {
        return maze.mayFinish(explorer, network.cell(node)) ? contraction.endings[node] : NO_ENDING;
    }

    /** Whether it can be worth the explorer's while to come here only to end. */
    public boolean isEnding(int explorer, int node) {
        return maze.finish() == Finish.ANYWHERE ? contraction.endings[node] < 0 : ending(explorer, node) == 0;
    }

    /** A lower bound on a win that is quick at any size: each node with a required pickup is entered once. */
    public long entryBound() {
        long[] savings = new long[maze.explorers()];
        for (int rank = 0; rank < bridges.size(); rank++) {
            int node = bridges.node(rank);
            savings[network.owner(node)] = Math.max(savings[network.owner(node)], -contraction.endings[node]);
        }
        long bound = fixedCost() - Arrays.stream(savings).sum();
        BitSet counted = new BitSet();
        Arrays.stream(network.startNodes).forEach(counted::set);
        for (Subgoal subgoal : subgoals) {
            if (subgoal.required() && subgoal.kind() != Subgoal.Kind.COPY && !counted.get(subgoal.node())) {
                counted.set(subgoal.node());
                bound += cheapestEntry(subgoal.node());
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
    private void listSubgoals() {
        boolean[] visited = new boolean[bridges.size()];
        boolean[] passed = new boolean[bridges.size()];
        boolean soleExit = maze.finish() == Finish.EXIT && maze.exits().length == 1;
        for (int rank = bridges.size() - 1; rank >= 0; rank--) {
            int node = bridges.node(rank);
            int entrance = bridges.entrance(node);
            passed[rank] |= entrance == NONE || (soleExit && maze.isExit(network.cell(node)));
            boolean belowBridge = bridges.isBehindBridge(node) && !network.isShared();
            listSubgoals(node, passed[rank] || (belowBridge && visited[rank]));
            visited[rank] |= passed[rank] || pruned.isRequired(node) || contraction.firstBranch[node] != NONE;
            if (entrance != NONE) {
                int parent = bridges.rank(network.tail(entrance));
                visited[parent] |= visited[rank];
                passed[parent] |= visited[rank] && belowBridge;
            }
        }
    }

    private void listSubgoals(int node, boolean passedAnyway) {
        int first = subgoals.size();
        int key = pruned.key(node);
        int held = held(node);
        boolean keyRequired = (key & pruned.requiredKeys) != 0;
        if (pruned.isLock(node) || pruned.isSmallKey(node)) {
            Subgoal.Kind kind = pruned.isLock(node) ? Subgoal.Kind.LOCK : Subgoal.Kind.SMALL_KEY;
            subgoals.add(new Subgoal(kind, node, 0, 0, held, passedAnyway || network.isWanted(node)));
            first++;
        } else if ((key & pruned.repeatedKeys) != 0) {
            subgoals.add(new Subgoal(Subgoal.Kind.COPY, node, 0, key, held, keyRequired));
            first++;
        } else if ((key & usefulKeys) != 0) {
            boolean required = keyRequired || network.isWanted(node);
            subgoals.add(new Subgoal(Subgoal.Kind.PICKUP, node, 0, key, held, required));
        }

        boolean hasChores = pruned.isRequired(node);
        int choreNeeds = 0;
        for (int branch = contraction.firstBranch[node]; branch != NONE; branch = contraction.nextBranch[branch]) {
            int needs = contraction.needs(branch) & ~held;
            int gives = contraction.gives(branch) & usefulKeys;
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

    private Subgoal pickup(int node, int needs, int gives) {
        int holds = held(node) | (pruned.landmarks.with(needs) & usefulKeys) | gives;
        return new Subgoal(Subgoal.Kind.PICKUP, node, needs, gives, holds, true);
    }

    /** Joins the subgoal to an earlier one of its node, if doing both at once loses nothing. */
    private void add(Subgoal subgoal, int firstOfNode) {
        for (int i = firstOfNode; i < subgoals.size(); i++) {
            Subgoal other = subgoals.get(i);
            boolean delaysOther = (subgoal.needs() & ~other.holds()) != 0;
            boolean isDelayed = subgoal.gives() != 0 && (other.needs() & ~subgoal.holds()) != 0;
            if (!delaysOther && !isDelayed) {
                subgoals.set(i, subgoal.and(other));
                return;
            }
        }
        subgoals.add(subgoal);
    }
}
