/** What all searches share, and those that go from cell to neighbouring cell and so serve every grid. */
@NullMarked
package dev.gridsolve.path.search;

import org.jspecify.annotations.NullMarked;
