/**
 * Whether a tomb can be won, whether it can strand a player, and what is out of reach.
 *
 * <p>Only two things cannot be undone: a small key put into a lock, and a <em>drop</em>, which is a one-way step with
 * no sure way back. Everything here reasons about those, on a graph of regions, and turns to cells only to write moves.
 */
@NullMarked
package dev.gridsolve.tomb.check;

import org.jspecify.annotations.NullMarked;
