package dev.gridsolve.snowbros.reach;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.snowbros.model.Errand;
import dev.gridsolve.snowbros.model.Flood;
import dev.gridsolve.snowbros.model.Model;
import dev.gridsolve.snowbros.model.Terrain;
import dev.gridsolve.snowbros.model.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/** Where the players may be when one of them acts. It matters if a snowball goes that another could have climbed first. */
public final class Lineups {
    private Lineups() {}

    /**
     * Each way to place the players that opens something the earlier ones do not. In the first, the others stay put.
     *
     * @param passable the poses at sites that the others may enter
     */
    public static List<int[]> at(Model model, World world, int[] poses, Errand errand, IntPredicate passable) {
        int[] first = poses.clone();
        first[errand.player()] = model.spots.get(errand.action().spot).pose;
        List<int[]> lineups = new ArrayList<>(List.of(first));
        for (int player = 0; player < poses.length; player++) {
            if (player != errand.player() && world.changedBy(errand.action())) {
                int known = lineups.size();
                for (int vantage : vantages(world, world.after(errand.action()), poses[player], passable)) {
                    for (int i = 0; i < known; i++) {
                        model.watchdog.spend();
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
        Terrain terrain = before.terrain();
        IntList reachable = new IntList();
        before.flood().run(from, Terrain.ANYWHERE, (pose, ticks) -> {
            if (terrain.has(pose, Terrain.SITE) && !passable.test(pose)) {
                return Flood.Then.GO_ROUND;
            }
            reachable.add(pose);
            return Flood.Then.GO_ON;
        });
        Flood flood = after.flood();
        Flood.Visitor visitor = (pose, ticks) -> passable.test(pose) ? Flood.Then.GO_ON : Flood.Then.GO_ROUND;
        flood.run(from, Terrain.SITE, visitor);
        IntList vantages = new IntList();
        for (int i = 0; i < reachable.size(); i++) {
            if (!flood.reached(reachable.get(i))) {
                vantages.add(reachable.get(i));
                flood.extend(reachable.get(i), Terrain.SITE, visitor);
            }
        }
        return vantages.toArray();
    }
}
