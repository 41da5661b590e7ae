package dev.gridsolve.snowbros.reach;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.snowbros.model.Model;
import dev.gridsolve.snowbros.model.PoseFlood;
import dev.gridsolve.snowbros.model.PoseGraph;
import dev.gridsolve.snowbros.model.Subgoal;
import dev.gridsolve.snowbros.model.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/** Where the players may be when one of them acts. It matters if a snowball goes that another could climb first. */
public final class Lineups {
    private Lineups() {}

    /**
     * Each way to place the players that opens something the earlier ones do not. In the first, the others stay put.
     *
     * @param passable the poses at sites that the others may enter
     */
    public static List<int[]> at(Model model, World world, int[] poses, Subgoal subgoal, IntPredicate passable) {
        int[] first = poses.clone();
        first[subgoal.player()] = model.spots.get(subgoal.action().spot).pose;
        List<int[]> lineups = new ArrayList<>(List.of(first));
        for (int player = 0; player < poses.length; player++) {
            if (player != subgoal.player() && world.changedBy(subgoal.action())) {
                int known = lineups.size();
                for (int vantage : vantages(world, world.after(subgoal.action()), poses[player], passable)) {
                    for (int i = 0; i < known; i++) {
                        model.budget().charge();
                        int[] lineup = lineups.get(i).clone();
                        lineup[player] = vantage;
                        lineups.add(lineup);
                    }
                }
            }
        }
        return lineups;
    }

    /** Enough poses to lead, after the change, to whatever could be reached before it. */
    private static int[] vantages(World before, World after, int from, IntPredicate passable) {
        PoseGraph graph = before.graph();
        IntList reachable = new IntList();
        before.flood().run(from, PoseGraph.ANYWHERE, (pose, ticks) -> {
            if (graph.has(pose, PoseGraph.SITE) && !passable.test(pose)) {
                return PoseFlood.Then.GO_ROUND;
            }
            reachable.add(pose);
            return PoseFlood.Then.GO_ON;
        });
        PoseFlood flood = after.flood();
        PoseFlood.Visitor visitor =
                (pose, ticks) -> passable.test(pose) ? PoseFlood.Then.GO_ON : PoseFlood.Then.GO_ROUND;
        flood.run(from, PoseGraph.SITE, visitor);
        IntList vantages = new IntList();
        for (int i = 0; i < reachable.size(); i++) {
            if (!flood.reached(reachable.get(i))) {
                vantages.add(reachable.get(i));
                flood.extend(reachable.get(i), PoseGraph.SITE, visitor);
            }
        }
        return vantages.toArray();
    }
}
