package dev.gridsolve.tomb.network;

/**
 * Something to be done by standing on a node. Keys are sets of letters.
 *
 * @param needs the keys to bring, besides those that it takes to come there
 * @param gives the keys gained that open some door; of a {@link Kind#COPY}, its letter in any case
 * @param holds the keys that are in hand once it is done, in every play
 * @param required whether every win does it, or for a copy one of its like
 */
public record Subgoal(Kind kind, int node, int needs, int gives, int holds, boolean required) {
    /** How subgoals differ in play. */
    public enum Kind {
        /** Keys, treasures and cells at the node and in branches that are contracted into it. */
        PICKUP,
        /** One of several keys of a letter. */
        COPY,
        SMALL_KEY,
        LOCK
    }

    /** Both of two pickups at one node, done at once. */
    Subgoal and(Subgoal other) {
        int allGiven = gives | other.gives;
        return new Subgoal(kind, node, (needs | other.needs) & ~allGiven, allGiven, holds | other.holds, required);
    }
}
