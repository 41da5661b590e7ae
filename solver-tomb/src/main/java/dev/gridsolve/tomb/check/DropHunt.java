package dev.gridsolve.tomb.check;

import dev.gridsolve.search.Budget;
import dev.gridsolve.tomb.check.Trail.Crossing;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Looks for a soft-lock in a level that can be won and has drops, where a player can also leave things behind.
 *
 * <p>To try every set of things picked up would double the work with each key. So a round plays as if everything in
 * reach were taken, and asks of each situation whether it could be won with only what is <em>certain</em> to have been.
 * If so, it can be won by every real player who made those decisions. If not, something that makes the difference
 * becomes a {@linkplain Barriers barrier}, and a new round begins. Few levels need more than two.
 */
final class DropHunt {
    /** So many situations are tried nearest first, for a short witness. After them it goes deep, to find any. */
    private static final int NEAR_SITUATIONS = 256;

    private final RegionGraph graph;
    private final Landmarks landmarks;
    private final WinSearch wins;
    private final Budget budget;
    private Roaming roaming;

    DropHunt(Roaming roaming, Landmarks landmarks, WinSearch wins, Budget budget) {
        this.graph = roaming.graph;
        this.roaming = roaming;
        this.landmarks = landmarks;
        this.wins = wins;
        this.budget = budget;
    }

    /** The game of the last round, in which a trail that was found is played. */
    Roaming roaming() {
        return roaming;
    }

    Optional<Trail> find() {
        while (true) {
            Optional<Trail> doubtful = firstDoubtful();
            Optional<Barriers> finer = doubtful.flatMap(this::refine);
            if (finer.isEmpty()) {
                return doubtful;
            }
            roaming = new Roaming(graph, finer.get(), Drops.find(graph, landmarks, finer.get(), budget));
        }
    }

    /** A trail after which some real player may be unable to win. */
    private Optional<Trail> firstDoubtful() {
        Trail first = roaming.begin();
        Set<Situation> seen = new HashSet<>(List.of(first.situation));
        Deque<Trail> waiting = new ArrayDeque<>(List.of(first));
        for (int expanded = 0; !waiting.isEmpty(); expanded++) {
            Trail trail = expanded < NEAR_SITUATIONS ? waiting.removeFirst() : waiting.removeLast();
            if (isOver(trail.situation)) {
                continue;
            }
            for (Crossing crossing : roaming.crossings(trail.situation)) {
                OutOfBudget.charge(budget, 2L * seen.size() * first.situation.bytes());
                Trail next = roaming.cross(trail, crossing);
                if (seen.add(next.situation)) {
                    if (!isSafe(next.situation)) {
                        return Optional.of(next);
                    }
                    waiting.add(next);
                }
            }
        }
        return Optional.empty();
    }

    /** Whether every real player has won here: all stand on a finish, and none can have missed a thing. */
    private boolean isOver(Situation situation) {
        return !roaming.barriers.finishes().isEmpty()
                && roaming.wins(situation)
                && certain(situation).hasCollected(graph);
    }

    private boolean isSafe(Situation situation) {
        Situation least = wins.settled(certain(situation));
        if (wins.canWin(least, budget)) {
            return true;
        }
        if (least.spare >= 0) {
            return false;
        }
        // No real player is in debt. At worst the keys in doubt are all gone, and none is left over.
        BitSet gone = (BitSet) graph.smallKeys.clone();
        gone.and(situation.taken);
        if (least.untaken(gone).intersects(graph.wanted)) {
            return false;
        }
        least.taken.or(gone);
        least.spare = 0;
        return wins.canWin(least, budget);
    }

    /** What every real player who made the same decisions has taken. */
    private Situation certain(Situation situation) {
        Situation least = Situation.atStart(graph);
        BitSet decided = (BitSet) roaming.barriers.tokens().clone();
        decided.and(situation.taken);
        for (int explorer = 0; explorer < least.anchors.length; explorer++) {
            least.anchors[explorer] = situation.anchors[explorer];
            decided.set(situation.anchors[explorer]);
        }
        decided.stream().forEach(node -> landmarks.assumeReached(node, least));
        return least;
    }

    /** Barriers that would settle the doubt; empty if the trail is a true soft-lock as it stands. */
    private Optional<Barriers> refine(Trail trail) {
        if (wins.canWin(trail.situation, budget)) {
            return Optional.of(roaming.barriers.withToken(decisiveToken(trail.situation)));
        }
        // Play ends at the first win, which a real player may be unable to avoid on the way here.
        return trail.situations().stream().filter(roaming::wins).findFirst().map(this::avoidingTheWin);
    }

    /** Bisects the tokens in doubt for one that turns a loss into a win. */
    private int decisiveToken(Situation winnable) {
        Situation least = certain(winnable);
        int[] inDoubt = least.untaken(winnable.taken).stream().toArray();
        int tooFew = 0;
        int enough = inDoubt.length;
        while (enough - tooFew > 1) {
            int middle = (tooFew + enough) >>> 1;
            Situation trial = least.copy();
            for (int i = 0; i < middle; i++) {
                trial.visit(graph, inDoubt[i]);
            }
            if (wins.canWin(trial, budget)) {
                enough = middle;
            } else {
                tooFew = middle;
            }
        }
        return inDoubt[enough - 1];
    }

    private Barriers avoidingTheWin(Situation won) {
        if (roaming.barriers.finishes().isEmpty()) {
            return roaming.barriers.withFinishes(graph);
        }
        Situation least = certain(won);
        return roaming.barriers.withToken(least.untaken(won.taken).stream()
                .filter(token -> graph.wanted.get(token) || (graph.gives(token) & graph.wantedKeys & ~least.keys) != 0)
                .findFirst()
                .orElseThrow());
    }
}
