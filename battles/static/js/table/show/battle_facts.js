// <battle-facts>: the label at the end of a battle, with buttons that save and share its picture.

import { pictureOf } from "./picture.js";

const FILE_NAME = "battle-facts.png";
const asFile = (...parts) => new File(parts, FILE_NAME, { type: "image/png" });

class BattleFacts extends HTMLElement {
  connectedCallback() {
    const share = this.querySelector("[data-share]");
    share.hidden = !navigator.canShare?.({ files: [asFile()] }); // Few desktops can.
    share.onclick = () => this.#share();
    this.querySelector("[data-save]").onclick = () => this.#save();
  }

  async #picture() {
    return asFile(await pictureOf(this.querySelector(".facts")));
  }

  async #save() {
    const href = URL.createObjectURL(await this.#picture());
    Object.assign(document.createElement("a"), { href, download: FILE_NAME }).click();
  }

  async #share() {
    try {
      await navigator.share({ files: [await this.#picture()] });
    } catch (error) {
      // The player closed the share sheet, or tapped twice.
      if (!["AbortError", "InvalidStateError"].includes(error.name)) throw error;
    }
  }
}

customElements.define("battle-facts", BattleFacts);
