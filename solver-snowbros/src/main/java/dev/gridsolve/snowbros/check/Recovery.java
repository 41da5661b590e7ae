package dev.gridsolve.snowbros.check;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.grid.Direction;
import dev.gridsolve.snowbros.model.Action;
import dev.gridsolve.snowbros.model.Model;
import dev.gridsolve.snowbros.model.PoseFlood;
import dev.gridsolve.snowbros.model.PoseGraph;
import dev.gridsolve.snowbros.model.PoseGraph.Presence;
import dev.gridsolve.snowbros.model.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A quick proof that a level is sound, by one plan that wins from the start and from wherever the players stand: go
 * down as far as regions lead, clear everything from there, and leave.
 *
 * <p>The plan takes the ways of the level without its snowballs. A player who meets one on such a way kicks it, or a
 * neighbour, and starts anew; that can happen only so often. So each snowball is looked at once, where trying every
 * combination of them would take exponential time.
 */
public final class Recovery {
    private static final int NEIGHBOURHOOD = 4;
    private static final int MAX_NEIGHBOURS = 6;
    private static final int MAX_KICKS_TRIED = 4;

    private final Model model;
    private final World bare;

    private Recovery(Model model) {
        this.model = model;
        bare = model.worlds.of(new BitSet());
    }

    /** False proves nothing. */
    public static boolean isAlwaysPossible(Model model) {
        BitSet doubtful = model.targets();
        Recovery plan = new Recovery(model);
        for (int start : model.start().poses()) {
            Footholds footholds = new Footholds(model, start);
            if (!plan.findsFooting(start) || !footholds.lowest.stream().allMatch(plan::canLeave)) {
                return false;
            }
            doubtful.andNot(footholds.atHandInEach(footholds.lowest, true));
        }
        // A tall player can meet a snowball with the head, and cannot kick it from there.
        boolean kicksWhatItMeets = model.stage.physics.height() == 1;
        return doubtful.isEmpty() && (model.snowballs == 0 || (kicksWhatItMeets && plan.snowballsGiveWay()));
    }

    /** One that is met from the side is kicked on the spot. That leaves landing on it, and rising into it. */
    private boolean snowballsGiveWay() {
        PoseFlood inPlay =
                model.worlds.start().relaxed().flood().fill(model.start().poses());
        List<int[]> above = posesBeside(inPlay, Direction.UP);
        List<int[]> below = posesBeside(inPlay, Direction.DOWN);
        for (int ball = 0; ball < model.snowballs; ball++) {
            Cell at = cellOf(ball);
            int onTop = model.graph.pose(model.stage.step(at, Direction.UP));
            boolean stoodOn = above.get(ball).length > 0;
            // Another player may kick it from under this one.
            boolean dropIsSafe = !stoodOn || model.players == 1 || findsFooting(onTop);
            if (model.stage.starts.contains(at) || !dropIsSafe || (stoodOn && !canKickFrom(onTop, ball))) {
                return false;
            }
            for (int pose : below.get(ball)) {
                boolean rises = canMove(pose, 'U') || canMove(pose, 'J');
                if (rises && findsFooting(pose) && !canKickFrom(pose, ball)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** By snowball: every pose that play might have in the cell on one side of it. */
    private List<int[]> posesBeside(PoseFlood inPlay, Direction side) {
        return IntStream.range(0, model.snowballs)
                .mapToObj(ball ->
                        inPlay.reachedIn(model.stage.step(cellOf(ball), side)).toArray())
                .toList();
    }

    private boolean canKickFrom(int pose, int ball) {
        Cell player = model.graph.cell(pose);
        Presence[] presences = new Presence[model.snowballs];
        Arrays.fill(presences, Presence.AVOIDED);
        presences[ball] = Presence.RESTING;
        List<Integer> neighbours = new ArrayList<>();
        for (int other = 0; other < model.snowballs; other++) {
            if (cellOf(other).equals(player)) {
                presences[other] = Presence.GONE;
            } else if (other != ball && cellOf(other).distanceTo(player) <= NEIGHBOURHOOD) {
                neighbours.add(other);
            }
        }
        neighbours.sort(Comparator.comparingInt(other -> cellOf(other).distanceTo(player)));
        return canKickFrom(pose, presences, neighbours.subList(0, Math.min(neighbours.size(), MAX_NEIGHBOURS)));
    }

    /** Keeps away from the undecided neighbours if it can, and else tries the next both there and gone. */
    private boolean canKickFrom(int pose, Presence[] known, List<Integer> undecided) {
        if (reachesASafeKick(pose, known.clone())) {
            return true;
        }
        if (undecided.isEmpty()) {
            return false;
        }
        for (Presence presence : List.of(Presence.RESTING, Presence.GONE)) {
            Presence[] supposed = known.clone();
            supposed[undecided.get(0)] = presence;
            if (!canKickFrom(pose, supposed, undecided.subList(1, undecided.size()))) {
                return false;
            }
        }
        return true;
    }

    /** An undecided snowball that is met from the side is either there to be kicked, or gone and no obstacle. */
    private boolean reachesASafeKick(int from, Presence[] presences) {
        for (boolean learnt = true; learnt; ) {
            learnt = false;
            for (Action kick : nearestKicks(from, presences)) {
                if (findsFooting(model.spots.get(kick.spot).pose)) {
                    if (presences[kick.piece] == Presence.RESTING) {
                        return true;
                    }
                    presences[kick.piece] = Presence.GONE;
                    learnt = true;
                }
            }
        }
        return false;
    }

    private List<Action> nearestKicks(int from, Presence[] presences) {
        List<Action> kicks = new ArrayList<>();
        model.worlds.arranged(ball -> presences[ball]).run(from, PoseGraph.SITE, (pose, ticks) -> {
            for (Action action : model.actionsAt(pose)) {
                if (action.piece < model.snowballs && presences[action.piece] != Presence.GONE) {
                    kicks.add(action);
                }
            }
            return PoseFlood.Then.stopIf(kicks.size() >= MAX_KICKS_TRIED);
        });
        return kicks;
    }

    private boolean canMove(int pose, char move) {
        return bare.successor(pose, PoseGraph.MOVES.indexOf(move)) != PoseGraph.NONE;
    }

    private boolean findsFooting(int pose) {
        return bare.flood().finds(pose, PoseGraph.FOOTING);
    }

    private boolean canLeave(int pose) {
        return !model.hasExits() || bare.flood().finds(pose, PoseGraph.EXIT);
    }

    private Cell cellOf(int ball) {
        return model.pieces.get(ball).at();
    }
}
