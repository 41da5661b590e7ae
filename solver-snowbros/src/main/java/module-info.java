/** Snow Bros: the best way to clear a platform level. */
module dev.gridsolve.snowbros {
    requires transitive dev.gridsolve.core;
    requires static org.jspecify;

    exports dev.gridsolve.snowbros;

    provides dev.gridsolve.spi.Game with
            dev.gridsolve.snowbros.plugin.SnowBrosGame;
}
