/** Files within the size limit, and JSON as a tree whose every fault has a line and a column. */
@NullMarked
package dev.gridsolve.cli.format.document;

import org.jspecify.annotations.NullMarked;
