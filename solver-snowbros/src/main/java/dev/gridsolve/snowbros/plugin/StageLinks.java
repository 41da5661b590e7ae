package dev.gridsolve.snowbros.plugin;

import dev.gridsolve.mechanics.Mechanics;
import dev.gridsolve.paint.Link;
import dev.gridsolve.snowbros.stage.Mechanism;
import dev.gridsolve.snowbros.stage.Stage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The lines that a picture draws from pads to their destinations, and from switches to their gates. */
final class StageLinks {
    /** More would hide the level, and the colours still tell. */
    private static final int MAX_LINKS = 64;

    private StageLinks() {}

    static List<Link> of(Stage stage) {
        List<Link> links = new ArrayList<>();
        for (Mechanism from : stage.mechanisms()) {
            int colour = from.tile().look().colour();
            from.destination().ifPresent(to -> links.add(Link.leads(from.at(), to, colour)));
            for (Mechanism to : from.behaviour().switches() ? stage.mechanisms() : List.<Mechanism>of()) {
                if (to.thing() == stage.blueprint.index(to.at())
                        && !Collections.disjoint(
                                Mechanics.itemsOf(from.behaviour()), Mechanics.reads(to.behaviour()))) {
                    links.add(Link.works(from.at(), to.at(), colour));
                }
            }
            if (links.size() > MAX_LINKS) {
                return List.of();
            }
        }
        return links;
    }
}
