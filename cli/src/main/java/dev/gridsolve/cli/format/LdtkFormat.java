package dev.gridsolve.cli.format;

import dev.gridsolve.cli.format.ldtk.LdtkProject;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** An LDtk project, or the file of one of its levels. */
final class LdtkFormat implements LevelFormat {
    @Override
    public boolean recognises(Input input) {
        return input.extension().equals("ldtk")
                || input.extension().equals("ldtkl")
                || input.startsWithMember("__header__");
    }

    @Override
    public Iterator<LevelSource> open(Input input, Grouping grouping) {
        List<LevelSource> levels = new ArrayList<>();
        LdtkProject.read(input.text(), input.path())
                .forEach((name, world) ->
                        levels.addAll(EditorLevel.list(input.name(), name, world, grouping.joins(world, false))));
        return levels.iterator();
    }
}
