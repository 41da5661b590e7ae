/** Searches that go from cell to neighbouring cell, and so serve every grid. */
@NullMarked
package dev.gridsolve.path.step;

import org.jspecify.annotations.NullMarked;
