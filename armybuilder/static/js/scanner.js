// Scans a bagful in a row with the live camera. The server reads each frame, as it would a photo.

import { csrfHeaders } from "./csrf.js";
import { toast } from "./site.js";

const FRAME_SIDE = 1280;
const PAUSE_MILLISECONDS = 250;
const RETRY_MILLISECONDS = 3000;
const TIMEOUT_MILLISECONDS = 10_000;
const IDLE_MILLISECONDS = 90_000;
const AIM = "Hold a barcode in view.";

const scanner = document.getElementById("scanner");
const video = scanner.querySelector("video");
const status = scanner.querySelector("[role=status]");
const photo = document.getElementById("barcode-photo");
const results = document.getElementById("snack-results");
const search = document.getElementById("find-q");
const { frameUrl, bagfulUrl, most } = scanner.dataset;

// The list outlives the page, since adding a snack may ask a question on another.
let barcodes = sessionStorage.getItem(bagfulUrl)?.split(" ").filter(Boolean) ?? [];
let isLive = false;
let listed = Promise.resolve();

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

function keep(newestFirst) {
  barcodes = newestFirst.slice(0, most);
  sessionStorage.setItem(bagfulUrl, barcodes.join(" "));
}

// One request at a time, so that a slow look-up is neither dropped nor holds up the camera.
function list(ask = "") {
  const send = () => htmx.ajax("POST", bagfulUrl, {
    source: scanner, target: results, swap: "innerHTML", values: { barcodes: barcodes.join(" "), ask },
  });
  listed = listed.then(() => barcodes.length && send()).catch(() => {});
}

async function readFrame() {
  const scale = Math.min(1, FRAME_SIDE / Math.max(video.videoWidth, video.videoHeight));
  const canvas = new OffscreenCanvas(video.videoWidth * scale, video.videoHeight * scale);
  canvas.getContext("2d").drawImage(video, 0, 0, canvas.width, canvas.height);
  const body = new FormData();
  body.set("photo", await canvas.convertToBlob({ type: "image/jpeg", quality: 0.8 }));
  const signal = AbortSignal.timeout(TIMEOUT_MILLISECONDS);
  const reply = await fetch(frameUrl, { method: "POST", body, headers: csrfHeaders(), signal });
  return (await reply.json()).barcode;
}

function add(barcode) {
  if (barcodes.includes(barcode)) {
    status.textContent = "That one is in the list. Next!";
    return;
  }
  keep([barcode, ...barcodes]);
  list(barcode);
  status.textContent = `Got ${barcode}. Next!`;
  navigator.vibrate?.(60);
  video.animate({ opacity: [0.3, 1] }, 300);
}

async function watch(stream) {
  let last = null;
  let lastTime = Date.now();
  // In the builder, another tab hides the scanner.
  while (stream.active && scanner.offsetParent && Date.now() - lastTime < IDLE_MILLISECONDS) {
    try {
      const barcode = await readFrame();
      if (barcode && barcode !== last && stream.active) {
        [last, lastTime] = [barcode, Date.now()];
        add(barcode);
      }
      await pause(PAUSE_MILLISECONDS);
    } catch {
      status.textContent = "The server is not answering. Still trying…";
      await pause(RETRY_MILLISECONDS);
      status.textContent = AIM;
    }
  }
  if (video.srcObject === stream) close();
}

async function open() {
  scanner.hidden = false;
  status.textContent = "Opening the camera…";
  try {
    const stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment", width: { ideal: 1920 } } });
    const isWanted = !scanner.hidden && !video.srcObject;
    if (!isWanted) return stop(stream);
    video.srcObject = stream;
    await video.play();
    status.textContent = AIM;
    scanner.scrollIntoView({ block: "nearest" });
    list();
    watch(stream);
  } catch {
    if (scanner.hidden) return;
    close();
    isLive = false;
    toast("The live camera would not open. Tap Scan again to take a photo.");
  }
}

function stop(stream) {
  for (const track of stream?.getTracks() ?? []) track.stop();
}

function close() {
  stop(video.srcObject);
  video.srcObject = null;
  scanner.hidden = true;
}

photo.addEventListener("click", (event) => {
  if (!isLive) return;
  event.preventDefault();
  if (scanner.hidden) open();
});

document.addEventListener("click", ({ target }) => {
  if (target.matches("#scanner button")) close();
  if (target.matches("[data-use-photo]")) photo.showPicker();
  if (target.matches("[data-ask]")) list(target.dataset.ask);
  if (target.matches("[data-empty-bagful]")) {
    keep([]);
    search.form.requestSubmit();
  }
});

search.addEventListener("input", close);
document.addEventListener("visibilitychange", close);
if (!search.value) list();

// Plain HTTP, which is how a home network is served, has no `mediaDevices`.
navigator.mediaDevices?.enumerateDevices().then((devices) => {
  isLive = devices.some(({ kind }) => kind === "videoinput");
});
