/** State-space search, grid paths, visiting orders, level text and the plugin SPI. */
module dev.gridsolve.core {
    requires static org.jspecify;

    exports dev.gridsolve.grid;
    exports dev.gridsolve.level;
    exports dev.gridsolve.order;
    exports dev.gridsolve.paint;
    exports dev.gridsolve.path;
    exports dev.gridsolve.rules;
    exports dev.gridsolve.search;
    exports dev.gridsolve.spi;
}
