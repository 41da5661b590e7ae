/** The packed form of a level that solvers and checks work on: poses, spots, actions and distances. */
@NullMarked
package dev.gridsolve.snowbros.model;

import org.jspecify.annotations.NullMarked;
