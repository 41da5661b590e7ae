/** Grid paths beside gdx-ai, and beside the searches that a game would write for itself. */
@NullMarked
package dev.gridsolve.benchmarks.path;

import org.jspecify.annotations.NullMarked;
