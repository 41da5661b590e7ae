package dev.gridsolve.cli.command;

import com.google.common.collect.Iterables;
import com.google.common.collect.Iterators;
import dev.gridsolve.cli.format.LevelSource;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;

/**
 * The first few levels of a stream, to lay out a run by its size.
 *
 * @param count how many there are, up to the number looked for
 * @param all the whole stream, those included
 */
record Lookahead(int count, Iterator<LevelSource> all) {
    static Lookahead of(Iterator<LevelSource> levels, int most) {
        Deque<LevelSource> first = new ArrayDeque<>();
        while (first.size() < most && levels.hasNext()) {
            first.add(levels.next());
        }
        return new Lookahead(
                first.size(),
                Iterators.concat(Iterables.consumingIterable(first).iterator(), levels));
    }
}
