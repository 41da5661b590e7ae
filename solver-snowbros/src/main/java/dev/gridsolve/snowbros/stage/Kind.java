package dev.gridsolve.snowbros.stage;

/** What is drawn in a cell. The last three are pieces, which leave the cell empty when they go. */
public enum Kind {
    EMPTY,
    WALL,
    PLATFORM,
    LADDER,
    ROPE,
    SPIKES,
    ENEMY,
    SNOWBALL,
    COIN
}
