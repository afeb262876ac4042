// What lies under the pieces and seldom changes: the surface, its tiles and the scenery.

import { drawing } from "./art.js";
import { KeptNodes, svg } from "./dom.js";
import { boxAt, distance, least, nearestIn, times } from "./geometry.js";

// On an open table, scenery is seen from above and covers real ground, so it turns with the table.
function placed({ art, at }, plan) {
  return svg("g", { transform: `translate(${plan.point(at)}) rotate(${plan.grid ? 0 : plan.quarters * 90})` }, drawing(art));
}

function cloth({ surface, quarters, size, unturnedSize }) {
  const [width, height] = unturnedSize;
  const transform = `translate(${times(size, 0.5)}) rotate(${quarters * 90}) translate(${times(unturnedSize, -0.5)})`;
  return svg("rect", { width, height, transform, fill: surface.art ? `url(${surface.art})` : "none" });
}

export class Ground {
  #plan;
  #cloth = svg("g");
  #tileLayer = svg("g", { class: "board-tiles" });
  #sceneryLayer = svg("g", { class: "board-scenery" });
  #tiles = new KeptNodes();
  #scenery = new KeptNodes();
  #things = new Map();
  node = svg("svg", { class: "board-ground", "aria-hidden": "true" }, this.#cloth, this.#tileLayer, this.#sceneryLayer);

  draw(plan, { surface, scenery = [] }) {
    if (plan !== this.#plan) {
      this.#plan = plan;
      this.node.setAttribute("viewBox", `0 0 ${plan.size.join(" ")}`);
      this.#cloth.replaceChildren(cloth(plan));
      this.#tiles.keep([]);
      this.#scenery.keep([]);
    }
    const tiles = (surface.tiles ?? []).flatMap((row, y) =>
      [...row].map((letter, x) => ({ art: `${surface.art}-${letter}`, at: [x, y] })),
    );
    this.#keep(this.#tiles, this.#tileLayer, tiles);
    this.#things = this.#keep(this.#scenery, this.#sceneryLayer, scenery);
  }

  // The named scenery that is within `reach` of a point, measured from its edge.
  sceneryNear(point, reach) {
    const gap = ([key, { at }]) => {
      const { width, height } = this.#scenery.get(key).getBBox();
      const box = boxAt(this.#plan.point(at), ...(this.#plan.sideways ? [height, width] : [width, height]));
      return distance(point, nearestIn(box, point));
    };
    return least([...this.#things].filter(([, thing]) => thing.name), gap, reach + 1)?.[1];
  }

  #keep(nodes, layer, things) {
    const byKey = new Map(things.map((thing) => [`${thing.art} ${thing.at}`, thing]));
    nodes.keep(byKey.keys(), (key) => layer.appendChild(placed(byKey.get(key), this.#plan)));
    return byKey;
  }
}
