package dev.gridsolve.cli.render.play;

/** What a key does that is not a move's own symbol. */
public enum Control {
    UP,
    DOWN,
    LEFT,
    RIGHT,
    /** Makes the chosen move, or the hinted one. */
    ENTER,
    NEXT_PLAYER,
    UNDO,
    RESTART,
    HINT
}
