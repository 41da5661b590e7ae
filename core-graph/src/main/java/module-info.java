/** State-space search, grid paths, visiting orders, level text and the plugin SPI. */
module dev.gridsolve.core {
    requires static org.jspecify;

    exports dev.gridsolve.grid;
    exports dev.gridsolve.search;
}
