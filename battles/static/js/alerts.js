// <alerts-switch> turns this device's alerts on and off.

import { csrfHeaders } from "./csrf.js";

const NO_HTTPS = "Alerts need HTTPS, which this address does not use.";
const NO_PUSH = "This browser has no alerts. On an iPhone or iPad, add Warmunchies to the home screen first.";
const BLOCKED = "Notifications are blocked for this site. Allow them in the browser's settings.";
const FAILED = "That did not work. Check the connection, and try again.";

class Refusal extends Error {}

const bytesOf = (base64url) => Uint8Array.from(atob(base64url.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));

const browsersSubscription = async () => (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription();

class AlertsSwitch extends HTMLElement {
  #box = this.querySelector("input");
  #notice = this.querySelector("[role=status]");

  connectedCallback() {
    this.hidden = !isSecureContext && !("explains" in this.dataset); // As on a home network.
    if (!isSecureContext) return this.#say(NO_HTTPS);
    if (!navigator.serviceWorker || !window.PushManager) return this.#say(NO_PUSH);
    this.#box.onchange = () => this.#attempt(() => (this.#box.checked ? this.#turnOn() : this.#turnOff()));
    this.#attempt(() => navigator.locks.request("alerts", () => this.#reconcile()));
  }

  // `change` gives whether alerts are now on.
  async #attempt(change) {
    this.#say("");
    this.#box.disabled = true;
    const isOn = await change().catch((error) => {
      this.#say(error instanceof Refusal ? error.message : FAILED);
      return false;
    });
    for (const box of document.querySelectorAll("alerts-switch input")) box.checked = isOn;
    this.#box.disabled = false;
  }

  // Making an account, a new password or a new key ends the server's half. The player's choice stands.
  async #reconcile() {
    const own = await browsersSubscription();
    if (!own) return false;
    const { key, endpoint } = await this.#ask("");
    const hasSameKey = String(new Uint8Array(own.options.applicationServerKey)) === String(bytesOf(key));
    return (endpoint === own.endpoint && hasSameKey) || this.#subscribe();
  }

  async #turnOn() {
    if ((await Notification.requestPermission()) !== "granted") throw new Refusal(BLOCKED);
    return this.#subscribe();
  }

  async #subscribe() {
    const { key } = await this.#ask("");
    await navigator.serviceWorker.register("/service-worker.js");
    const { pushManager } = await navigator.serviceWorker.ready;
    await (await pushManager.getSubscription())?.unsubscribe();
    const made = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: bytesOf(key) });
    const { endpoint, keys } = made.toJSON();
    await this.#ask("", { endpoint, public_key: keys.p256dh, secret: keys.auth }).catch(async (error) => {
      await made.unsubscribe();
      throw error;
    });
    return true;
  }

  async #turnOff() {
    await (await browsersSubscription())?.unsubscribe();
    await this.#ask("off/", {}).catch(() => {}); // Or the server finds it gone at the next alert.
    return false;
  }

  async #ask(route, fields) {
    const posting = fields && { method: "POST", headers: csrfHeaders(), body: new URLSearchParams(fields) };
    const response = await fetch(this.dataset.url + route, posting);
    if (response.status === 422) throw new Refusal((await response.json()).refusal);
    if (!response.ok) throw new Error(response.statusText);
    return response.json();
  }

  #say(text) {
    Object.assign(this.#notice, { textContent: text, hidden: !text });
  }
}

customElements.define("alerts-switch", AlertsSwitch);
