package dev.gridsolve.task.solve;

import dev.gridsolve.search.PackedPath;
import dev.gridsolve.search.PackedSpace;
import dev.gridsolve.task.Walk;

/** A space whose paths are walks through a task. */
public interface WalkSpace extends PackedSpace {
    Walk walk(PackedPath path);
}
