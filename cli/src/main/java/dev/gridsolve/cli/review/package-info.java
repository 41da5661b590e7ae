/** Whether each level passes and where it does not, for the terminal, for CI and for a browser. */
@NullMarked
package dev.gridsolve.cli.review;

import org.jspecify.annotations.NullMarked;
