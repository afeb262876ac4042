// Words for a scene's pieces.

export const healthOf = ({ health = 0, full_health }, { health_unit = "" }) =>
  full_health ? `${health} of ${full_health} ${health_unit}`.trim() : "";

export const isEaten = ({ states = [] }) => states.includes("eaten");
