/**
 * The index for grids with weights, links, cut corners or changes. The grid is cut in two again and again, and each
 * region keeps the costs between the cells that border it, so a change touches only the regions that it lies in. This
 * is a customisable contraction hierarchy (Dibbelt, Strasser and Wagner 2016) held in dense blocks.
 */
@NullMarked
package dev.gridsolve.path.overlay;

import org.jspecify.annotations.NullMarked;
