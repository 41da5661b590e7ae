#!/bin/sh
# Makes the pictures in this folder.
set -eu
cd "$(dirname "$0")"
gridsolve=../../gridsolve

$gridsolve tomb solve tomb.txt --render tomb.gif
$gridsolve snowbros solve snowbros.txt --render snowbros.gif
$gridsolve snake solve --size 10x6 --render snake.gif
$gridsolve tomb solve tomb.txt --render route.png
