/** Solves, checks and generates mazes of keys, doors, traps, floors and guards. */
module dev.gridsolve.tomb {
    requires static org.jspecify;
    requires transitive dev.gridsolve.core;

    exports dev.gridsolve.tomb;

    provides dev.gridsolve.spi.Game with
            dev.gridsolve.tomb.plugin.TombGame;
}
