package dev.gridsolve.cli.format;

import dev.gridsolve.cli.format.ldtk.LdtkProject;
import java.util.Iterator;

/** An LDtk project, whose levels are called {@code FILE#NAME}. */
final class LdtkFormat implements LevelFormat {
    @Override
    public boolean recognises(Input input) {
        return input.extension().equals("ldtk")
                || (input.startsJsonObject() && input.head().contains("\"__header__\""));
    }

    @Override
    public Iterator<LevelSource> open(Input input) {
        return new LdtkProject(input.text(), input.path())
                .levels().stream()
                        .map(level -> LevelSource.of(
                                input.name() + "#" + level.name(),
                                () -> level.map().get()::blueprint))
                        .iterator();
    }
}
