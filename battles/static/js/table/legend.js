// As much of the key as fits under the prompt. The selection's marks and the badges come first.
// The rest take turns, and after a few moves only the kinds of piece stay.

import { same } from "./board/geometry.js";
import { byId, fill } from "./dom.js";
import { badges, distinct, kindsOfPiece, line, scenery, shadings, spotTags, targetTags } from "./key.js";
import { isEaten } from "./pieces.js";

const MOVES_SHOWN = 4;

const idOf = ({ id, words }) => id ?? words;

// Things that mean the same share a line, which has every picture.
const together = (meanings) =>
  distinct(meanings, ({ words }) => words).map(({ words }) => ({
    words,
    picture: () => meanings.filter((other) => other.words === words).map(({ picture }) => picture()),
  }));

export class Legend {
  #list = byId("legend");
  #nodes = new Map(); // By their meanings' ids.
  #shownAt = new Map(); // By id: the frames at which they were in view.
  #number = 0;

  show({ scene, number }, selection) {
    this.#number = number;
    const shown = (meaning) => [...(this.#shownAt.get(idOf(meaning)) ?? [])].filter((at) => at < number).length;
    const covers = [...scene.pieces, ...(selection?.spots ?? [])];
    const inSight = scenery(scene.scenery?.filter(({ at }) => !covers.some((cover) => same(cover.at, at))));
    const kinds = kindsOfPiece({ pieces: scene.pieces.filter((piece) => !isEaten(piece)) });
    const fresh = [...targetTags(selection ?? {}), ...shadings(scene.areas), ...kinds, ...together(inSight)]
      .filter((meaning) => shown(meaning) < MOVES_SHOWN)
      .sort((one, other) => shown(one) - shown(other));
    const meanings = selection ? [...shadings(selection.areas), ...spotTags(selection), ...badges(scene), ...fresh, ...kinds] : [];
    this.#nodes = new Map(distinct(meanings, idOf).map((meaning) => [idOf(meaning), line(meaning)]));
    fill(this.#list, [...this.#nodes.values()]);
  }

  // No line is shown cut in half.
  fit() {
    const room = this.#list.clientHeight + 1;
    const fits = [...this.#nodes.values()].map((node) => node.offsetHeight && node.offsetTop + node.offsetHeight <= room);
    for (const [index, [id, node]] of [...this.#nodes].entries()) {
      node.style.visibility = fits[index] ? "" : "hidden";
      const frames = this.#shownAt.get(id) ?? new Set();
      if (fits[index] && frames.size < MOVES_SHOWN) this.#shownAt.set(id, frames.add(this.#number));
    }
  }
}
