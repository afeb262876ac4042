// The timing of one event's animation. It can be hurried, shown in stills, or ended at once.

export class Motion {
  outdated = false; // A newer scene is showing, so what is left of this event must change nothing.
  #ended = false;
  #endings = new Set();

  constructor({ speed = 1, still = false } = {}) {
    this.speed = speed;
    this.still = still;
  }

  // By a timer, since a hidden tab does not run animations.
  wait(ms) {
    if (this.#ended) return Promise.resolve();
    return new Promise((resolve) => this.#after(ms, resolve));
  }

  // Animates a node. In stills, it does not move.
  play(node, keyframes, ms, options = {}) {
    if (this.#ended || this.still || !node) return;
    const delay = options.delay ?? 0;
    const animation = node.animate(keyframes, { easing: "ease-out", ...options, duration: ms / this.speed, delay: delay / this.speed });
    this.#after(ms + delay, () => animation.finish());
  }

  // Adds a node for as long as it is animated. In stills, it stands as the stylesheet has it.
  flash(parent, node, keyframes, ms, options = {}) {
    if (this.#ended) return;
    parent.append(node);
    this.play(node, keyframes, ms, { fill: "both", ...options });
    this.#after(ms + (options.delay ?? 0), () => node.remove());
  }

  end() {
    this.#ended = true;
    for (const ending of this.#endings) ending();
  }

  #after(ms, callback) {
    const ending = () => {
      clearTimeout(timer);
      this.#endings.delete(ending);
      callback();
    };
    const timer = setTimeout(ending, ms / this.speed);
    this.#endings.add(ending);
  }
}
