// Points are [x, y], and boxes are { left, top, right, bottom }.

export const plus = ([x, y], [dx, dy]) => [x + dx, y + dy];
export const minus = ([x, y], [dx, dy]) => [x - dx, y - dy];
export const times = ([x, y], factor) => [x * factor, y * factor];
export const distance = (from, to) => Math.hypot(to[0] - from[0], to[1] - from[1]);
export const between = (from, to, share) => plus(from, times(minus(to, from), share));
export const polar = (angle, length) => [Math.cos(angle) * length, Math.sin(angle) * length];
export const bearing = (from, to) => Math.atan2(to[1] - from[1], to[0] - from[0]);
export const same = (one, other) => Boolean(one && other) && one[0] === other[0] && one[1] === other[1];
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

export const boxAt = ([x, y], width, height = width) => ({
  left: x - width / 2,
  top: y - height / 2,
  right: x + width / 2,
  bottom: y + height / 2,
});

export function boxAround(points) {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

export const middle = (box) => [(box.left + box.right) / 2, (box.top + box.bottom) / 2];
export const nearestIn = (box, [x, y]) => [clamp(x, box.left, box.right), clamp(y, box.top, box.bottom)];
export const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

export const contains = (outer, inner) =>
  outer.left <= inner.left && inner.right <= outer.right && outer.top <= inner.top && inner.bottom <= outer.bottom;

// The item with the lowest cost, if any is below the limit.
export function least(items, cost, limit = Infinity) {
  let best;
  for (const item of items) {
    const itsCost = cost(item);
    if (itsCost < limit) [best, limit] = [item, itsCost];
  }
  return best;
}
