// What a screen reader says of the grid.

/** @import { Shown, Square } from "./engine.js" */
import { say } from "./words.js";

/**
 * Such as "row 1, column 2: 3, given; smaller than row 1, column 3".
 * @param {Shown} shown
 * @param {Square} square
 */
export function squareLabel({ squares, symbols }, square) {
  const nameOf = (/** @type {number} */ value) => symbols[value - 1].name;
  let content = square.value ? nameOf(square.value) : say("empty");
  if (square.isGiven) content = say("given", content);

  const parts = [`${place(square.cell)}: ${content}`];
  if (!square.value && square.marks.length > 0) parts.push(say("marks", square.marks.map(nameOf).join(" ")));
  if (square.isHighlighted) parts.push(say("highlighted"));
  if (square.isOutlined) parts.push(say("outlined"));
  for (const larger of square.smallerThan) parts.push(say("smaller-than", place(larger)));
  for (const other of squares) {
    if (other.smallerThan.includes(square.cell)) parts.push(say("larger-than", place(other.cell)));
  }
  if (square.cage) parts.push(say("cage", ...square.cage));
  if (square.region) parts.push(say("region", square.region));
  return parts.join("; ");
}

/**
 * @param {Square} first
 * @param {Square} second
 */
export function gapLabel(first, second) {
  return say("gap", place(first.cell), place(second.cell));
}

/** @param {string} cell Such as `r1c2`. */
function place(cell) {
  return say("place", ...cell.slice(1).split("c"));
}
