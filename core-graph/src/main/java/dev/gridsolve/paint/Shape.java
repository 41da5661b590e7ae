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
    // Mechanisms. What changes during play is a sprite: a shut GATE stands on an OPEN_GATE, and a PIT on the floor.
    /** Leans left, or right if it faces right. */
    LEVER,
    PLATE,
    GATE,
    OPEN_GATE,
    TELEPORTER,
    ICE,
    /** Faces the way that it carries. */
    CONVEYOR,
    PIT,
    /** A hazard that something can protect from. */
    FIRE,
    CRUMBLING,
    // Terrain seen from the side.
    SKY,
    PLATFORM,
    LADDER,
    ROPE,
    SPIKES,
    SPRING,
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
    BLOCK,
    /** Any item that has no shape of its own. */
    GEM,
    /** Lies along the longer side of its sprite's footprint. */
    CAR,
    FOOD,
    /** The front of a long body; faces the way it goes. */
    HEAD,
    /** A part of a long body; faces the next part towards the head. */
    SEGMENT,
    /** A plain disc with a label, for whatever has no shape of its own. */
    TOKEN
}
