/** Maps of the Tiled editor, in XML or JSON. */
@NullMarked
package dev.gridsolve.cli.format.tiled;

import org.jspecify.annotations.NullMarked;
