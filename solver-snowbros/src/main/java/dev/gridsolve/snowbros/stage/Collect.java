package dev.gridsolve.snowbros.stage;

/** What must be cleared to win. */
enum Collect {
    ALL,
    ENEMIES,
    COINS,
    NONE;

    boolean wants(Kind kind) {
        return switch (kind) {
            case ENEMY -> this == ALL || this == ENEMIES;
            case COIN -> this == ALL || this == COINS;
            default -> false;
        };
    }
}
