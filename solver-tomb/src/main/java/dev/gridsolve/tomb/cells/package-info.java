/** Searches that go cell by cell. */
@NullMarked
package dev.gridsolve.tomb.cells;

import org.jspecify.annotations.NullMarked;
