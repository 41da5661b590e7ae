/** The picture formats. */
@NullMarked
package dev.gridsolve.cli.render.file;

import org.jspecify.annotations.NullMarked;
