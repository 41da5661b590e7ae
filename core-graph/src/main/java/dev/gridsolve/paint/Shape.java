package dev.gridsolve.paint;

/** The artwork that a host knows how to draw. */
public enum Shape {
    // Terrain seen from above.
    FLOOR,
    WALL,
    ROUGH,
    TRAP,
    GAS,
    ARROW,
    STAIRS_UP,
    STAIRS_DOWN,
    DOOR,
    TARGET,
    EXIT,
    // Terrain seen from the side.
    SKY,
    PLATFORM,
    LADDER,
    ROPE,
    SPIKES,
    // Things that move or vanish.
    PLAYER,
    GUARD,
    ENEMY,
    KEY,
    SMALL_KEY,
    LOCK,
    TREASURE,
    COIN,
    BALL,
    BOX,
    FOOD,
    /** The front of a long body; faces the way it goes. */
    HEAD,
    /** A part of a long body; faces the next part towards the head. */
    SEGMENT,
    /** A plain disc with a label, for whatever has no shape of its own. */
    TOKEN
}
