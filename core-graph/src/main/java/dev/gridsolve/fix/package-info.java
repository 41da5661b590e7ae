/** Single changes that are proven to make a level sound. */
@NullMarked
package dev.gridsolve.fix;

import org.jspecify.annotations.NullMarked;
