/** Projects of the LDtk editor. */
@NullMarked
package dev.gridsolve.cli.format.ldtk;

import org.jspecify.annotations.NullMarked;
