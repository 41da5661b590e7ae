/** Whether a level can be won at all, decided on regions, and why not. */
@NullMarked
package dev.gridsolve.snowbros.reach;

import org.jspecify.annotations.NullMarked;
