package dev.gridsolve.snowbros.reach;

import dev.gridsolve.snowbros.model.Action;
import dev.gridsolve.snowbros.model.Configuration;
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
    public static List<Configuration> at(Model model, Configuration from, Subgoal subgoal, IntPredicate passable) {
        Action action = subgoal.action();
        World world = model.worlds.of(from.left());
        List<Configuration> lineups =
                new ArrayList<>(List.of(from.moved(subgoal.player(), model.spots.get(action.spot).pose)));
        for (int player = 0; player < model.players; player++) {
            if (player != subgoal.player() && world.changedBy(action)) {
                List<Configuration> known = List.copyOf(lineups);
                for (int vantage :
                        vantages(world, world.after(action), from.poses().get(player), passable)) {
                    for (Configuration lineup : known) {
                        model.budget().charge();
                        lineups.add(lineup.moved(player, vantage));
                    }
                }
            }
        }
        return lineups;
    }

    /** Enough poses to lead, after the change, to whatever could be reached before it. */
    private static List<Integer> vantages(World before, World after, int from, IntPredicate passable) {
        PoseFlood.Visitor visitor =
                (pose, ticks) -> passable.test(pose) ? PoseFlood.Then.GO_ON : PoseFlood.Then.GO_ROUND;
        before.flood().run(from, PoseGraph.SITE, visitor);
        int[] reachable = before.flood().poses(PoseGraph.ANYWHERE);
        PoseFlood flood = after.flood();
        flood.run(from, PoseGraph.SITE, visitor);
        List<Integer> vantages = new ArrayList<>();
        for (int pose : reachable) {
            if (passable.test(pose) && !flood.reached(pose)) {
                vantages.add(pose);
                flood.extend(List.of(pose), PoseGraph.SITE, visitor);
            }
        }
        return vantages;
    }
}
