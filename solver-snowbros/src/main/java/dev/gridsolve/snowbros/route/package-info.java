/** What the solving methods share: where a route may stop, and what a method has found. */
@NullMarked
package dev.gridsolve.snowbros.route;

import org.jspecify.annotations.NullMarked;
