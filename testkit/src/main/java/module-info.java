/** The contract that every game passes, as a JUnit 5 base class. */
module dev.gridsolve.testkit {
    requires static org.jspecify;
    requires transitive dev.gridsolve.core;
    requires transitive org.junit.jupiter.api;

    exports dev.gridsolve.testkit;

    uses dev.gridsolve.spi.Game;
}
