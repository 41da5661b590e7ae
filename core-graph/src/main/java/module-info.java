/** State-space search, grid paths, visiting orders, level text and the plugin SPI. */
@SuppressWarnings("module") // The games are compiled later.
module dev.gridsolve.core {
    requires static org.jspecify;

    exports dev.gridsolve.fix;
    exports dev.gridsolve.grid;
    exports dev.gridsolve.level;
    exports dev.gridsolve.order;
    exports dev.gridsolve.paint;
    exports dev.gridsolve.path;
    exports dev.gridsolve.random;
    exports dev.gridsolve.mechanics to
            dev.gridsolve.snowbros,
            dev.gridsolve.tomb;
    exports dev.gridsolve.rules;
    exports dev.gridsolve.search;
    exports dev.gridsolve.spi;
    exports dev.gridsolve.task.solve to
            dev.gridsolve.snowbros,
            dev.gridsolve.tomb;
    exports dev.gridsolve.task.relax to
            dev.gridsolve.snowbros,
            dev.gridsolve.tomb;
    exports dev.gridsolve.task.reduce to
            dev.gridsolve.snowbros,
            dev.gridsolve.tomb;
    exports dev.gridsolve.task.check to
            dev.gridsolve.snowbros,
            dev.gridsolve.tomb;
    exports dev.gridsolve.task to
            dev.gridsolve.snowbros,
            dev.gridsolve.tomb;
    exports dev.gridsolve.collect to
            dev.gridsolve.snake,
            dev.gridsolve.snowbros,
            dev.gridsolve.tomb;
    exports dev.gridsolve.graph to
            dev.gridsolve.snake,
            dev.gridsolve.snowbros,
            dev.gridsolve.tomb;
    exports dev.gridsolve.text to
            dev.gridsolve.snake,
            dev.gridsolve.snowbros,
            dev.gridsolve.tomb;
}
