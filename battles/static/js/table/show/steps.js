// A frame's events, grouped into the steps that are shown one after another, and their lengths.

const PLAIN = new Set(["move", "arrive", "leave"]);

export const isPlain = (event) => PLAIN.has(event.kind) && !event.pools && !event.meal;

/** Lists of events, each with its `caution`. Different pieces that do the same thing share a step. */
export function stepsOf(frame) {
  const steps = [];
  for (const [index, told] of frame.events.entries()) {
    const event = { ...told, caution: frame.cautions?.[index] };
    const last = steps.at(-1);
    if (last?.every((other) => goTogether(other, event))) last.push(event);
    else steps.push([event]);
  }
  return steps;
}

function goTogether(one, other) {
  if (one.piece === other.piece || [one, other].some((event) => event.pools || event.meal)) return false;
  return isPlain(one) ? isPlain(other) : one.kind === other.kind && ["damage", "heal"].includes(one.kind);
}

/** How long a step stays, in milliseconds at the ordinary speed. Its pieces may take longer. */
export function lengthOf([event]) {
  if (event.pools) return event.paired ? 1900 : event.pools.some((pool) => pool.faces.length > 2) ? 1500 : 1100;
  if (event.meal) return 1300;
  if (event.heading) return 500;
  if (isPlain(event)) return 0;
  return Math.min(1400, 350 + 11 * event.text.length);
}
