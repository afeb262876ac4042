// The surface as it lies on the screen, turned by some quarters clockwise.
// A "place" is in the game's coordinates. A "point" is in drawing units, after turning.

export const SQUARE = 100; // Drawing units in a square, and in an inch.

// How much bigger the surface must become to be worth seeing from its side. The gap between the
// two keeps it from turning to and fro as the space around it changes.
const GAIN_TO_TURN = 1.2;
const GAIN_TO_STAY_TURNED = 1.05;

export const columnName = (x) => String.fromCharCode("A".charCodeAt(0) + x);
export const rowName = (y) => `${y + 1}`;
// As the games write it: C4 is the third column and fourth row.
export const squareName = ([x, y]) => `${columnName(x)}${rowName(y)}`;

export function quartersToTurn(surface, seat, [width, height], wasSideways) {
  const fit = (across, down) => Math.min(width / across, height / down);
  const gain = fit(surface.height, surface.width) / fit(surface.width, surface.height);
  const sideways = gain > (wasSideways ? GAIN_TO_STAY_TURNED : GAIN_TO_TURN);
  return (surface.edges?.[seat] === "top" ? 2 : 0) + (sideways ? 1 : 0);
}

function turned([x, y], quarters, [width, height]) {
  return [[x, y], [height - y, x], [width - x, height - y], [y, width - x]][quarters];
}

export class Plan {
  constructor(surface, quarters) {
    this.surface = surface;
    this.quarters = quarters;
    this.grid = Boolean(surface.grid);
    this.sideways = quarters % 2 === 1;
    this.unit = this.grid ? SQUARE : 1;
    this.unturnedSize = [surface.width * this.unit, surface.height * this.unit];
    this.size = this.sideways ? this.unturnedSize.toReversed() : this.unturnedSize;
  }

  point(place) {
    const unturned = this.grid ? place.map((index) => (index + 0.5) * SQUARE) : place;
    return turned(unturned, this.quarters, this.unturnedSize);
  }

  place(point) {
    const unturned = turned(point, (4 - this.quarters) % 4, this.size);
    return unturned.map((length) => (this.grid ? Math.floor(length / SQUARE) : Math.round(length)));
  }

  holds([x, y]) {
    return x >= 0 && y >= 0 && x < this.surface.width && y < this.surface.height;
  }

  squareName(place) {
    return this.grid ? squareName(place) : "";
  }
}
