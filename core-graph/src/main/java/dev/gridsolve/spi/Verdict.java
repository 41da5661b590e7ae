package dev.gridsolve.spi;

import dev.gridsolve.grid.Cell;
import dev.gridsolve.search.Stop;
import java.util.List;

/** What a checker says about a level. All but {@link Unknown} are proofs. Play ends at the first win. */
public sealed interface Verdict {
    /** What is proven to be out of reach. */
    List<Unreachable> unreachable();

    /** The same verdict, with another list of what is out of reach. */
    default Verdict withUnreachable(List<Unreachable> things) {
        if (this instanceof SoftLock lock) {
            return new SoftLock(lock.stuckMoves(), lock.story(), lock.stranded(), things);
        }
        if (this instanceof Unsolvable lost) {
            return new Unsolvable(lost.reason(), things);
        }
        return this instanceof Sound sound
                ? new Sound(things, sound.note())
                : new Unknown(((Unknown) this).reason(), things);
    }

    /**
     * The level can be won from wherever legal moves lead.
     *
     * @param note what the proof leaves out, or empty: "being caught is a lost life, and was not counted"
     */
    record Sound(List<Unreachable> unreachable, String note) implements Verdict {
        public Sound(List<Unreachable> unreachable) {
            this(unreachable, "");
        }
    }

    /**
     * The level can be won, but not after these legal moves.
     *
     * @param story the mistake in words: "the only small key goes into the lock at 0,1"
     * @param stranded the cells where the player is then left
     */
    record SoftLock(String stuckMoves, String story, List<Cell> stranded, List<Unreachable> unreachable)
            implements Verdict {}

    /** The level cannot be won at all. */
    record Unsolvable(String reason, List<Unreachable> unreachable) implements Verdict {}

    /** A limit ended the check. */
    record Unknown(Stop reason, List<Unreachable> unreachable) implements Verdict {
        public Unknown(Stop reason) {
            this(reason, List.of());
        }
    }
}
