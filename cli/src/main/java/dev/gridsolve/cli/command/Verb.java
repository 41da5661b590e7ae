package dev.gridsolve.cli.command;

import dev.gridsolve.text.Values;

/** The commands that games have, in the order that help lists them. */
enum Verb {
    SOLVE,
    VERIFY,
    CHECK,
    COMPARE,
    GENERATE,
    SHOW,
    PLAY,
    VIEW;

    /** Whether levels pass or fail it, which also makes it a command of projects. */
    boolean judges() {
        return this == SOLVE || this == CHECK;
    }

    /** Whether a line can stand for a level's report when there are many. */
    boolean isBrief() {
        return judges() || this == VERIFY;
    }

    /** What its JSON calls the status. */
    String statusKey() {
        return this == CHECK ? "verdict" : "status";
    }

    @Override
    public String toString() {
        return Values.spell(this);
    }
}
