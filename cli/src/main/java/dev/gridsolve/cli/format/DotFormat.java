package dev.gridsolve.cli.format;

import com.google.common.collect.Iterators;
import dev.gridsolve.cli.format.dot.DotLevels;
import java.util.Iterator;

/** A graph in Graphviz's DOT language. Under any other name, {@link LevelSource.Text} knows one by its text. */
final class DotFormat implements LevelFormat {
    @Override
    public boolean recognises(Input input) {
        return input.extension().equals("dot") || input.extension().equals("gv");
    }

    @Override
    public Iterator<LevelSource> open(Input input, Grouping grouping) {
        return Iterators.singletonIterator(LevelSource.of(input.name(), () -> {
            String text = input.text();
            return (notation, flags) -> DotLevels.read(text, notation, flags);
        }));
    }
}
