package dev.gridsolve.cli.render.play;

import dev.gridsolve.spi.Move;
import java.util.List;

/** What is known of the rest of a game. */
sealed interface Prospect {
    /** Not worked out yet. */
    record Pending() implements Prospect {}

    /** Moves that win, in the order of play. */
    record Route(List<Move> moves, boolean isBest) implements Prospect {}

    /** It is proven that nothing wins. The reason may be empty. */
    record Lost(String reason) implements Prospect {}

    /** The solver stopped with neither. */
    record Undecided(String why) implements Prospect {}

    /** What follows without any search: a lost game stays so, and the rest of a route is a route. */
    default Prospect after(Move move) {
        if (this instanceof Route route
                && !route.moves().isEmpty()
                && route.moves().get(0).equals(move)) {
            return new Route(route.moves().subList(1, route.moves().size()), route.isBest());
        }
        return this instanceof Lost ? this : new Pending();
    }
}
