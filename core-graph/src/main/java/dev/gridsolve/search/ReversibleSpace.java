package dev.gridsolve.search;

/** A space with a single goal that can also be searched from that goal, as bidirectional search needs. */
public interface ReversibleSpace extends PackedSpace {
    /** The same graph with every edge turned round: it starts at this one's goal and estimates the way to its start. */
    PackedSpace reversed();
}
