// Paints an element's text, borders and backgrounds as the browser has laid them out.
// The usual way, an SVG <foreignObject> as an image, is barred by the content security policy.

const WIDTH = 1080; // Of the picture, in pixels.
const MARGIN = 10; // In CSS pixels.

/** A PNG blob. */
export async function pictureOf(element) {
  await document.fonts.ready;
  const box = element.getBoundingClientRect();
  const scale = WIDTH / (box.width + 2 * MARGIN);
  const canvas = new OffscreenCanvas(WIDTH, Math.ceil((box.height + 2 * MARGIN) * scale));
  const pen = canvas.getContext("2d");
  fill(pen, "#fff", 0, 0, canvas.width, canvas.height);
  pen.scale(scale, scale);
  pen.translate(MARGIN - box.left, MARGIN - box.top);
  paint(pen, element);
  return canvas.convertToBlob();
}

function paint(pen, element) {
  const style = getComputedStyle(element);
  const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
  const border = (side) => parseFloat(style[`border${side}Width`]);
  fill(pen, style.backgroundColor, left, top, width, height);
  fill(pen, style.borderTopColor, left, top, width, border("Top"));
  fill(pen, style.borderBottomColor, left, bottom, width, -border("Bottom"));
  fill(pen, style.borderLeftColor, left, top, border("Left"), height);
  fill(pen, style.borderRightColor, right, top, -border("Right"), height);
  for (const child of element.childNodes) {
    if (child instanceof Text) write(pen, child, style);
    else paint(pen, child);
  }
}

function fill(pen, colour, ...rectangle) {
  pen.fillStyle = colour;
  pen.fillRect(...rectangle);
}

function write(pen, node, style) {
  pen.font = `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  pen.fillStyle = style.color;
  for (const { text, box } of linesOf(node)) {
    const { width, fontBoundingBoxAscent: above, fontBoundingBoxDescent: below } = pen.measureText(text);
    pen.save();
    pen.translate(box.left, box.top + (box.height + above - below) / 2);
    pen.scale(box.width / width, 1); // A canvas knows neither the font's stretch nor its spacing.
    pen.fillText(text, 0, 0);
    pen.restore();
  }
}

/** The text of each line that a node runs over, with its box. */
function linesOf(node) {
  const lines = [];
  const letter = new Range();
  let lineTop = -Infinity;
  for (const { 0: character, index } of node.data.matchAll(/\S/gu)) {
    letter.setStart(node, index);
    letter.setEnd(node, index + character.length);
    // Safari gives the first letter of a line an empty box on the line before, too.
    const box = [...letter.getClientRects()].at(-1);
    if (!box) continue;
    if (box.top > lineTop + box.height / 2) lines.push({ start: index, boxes: [] });
    lineTop = box.top;
    Object.assign(lines.at(-1), { end: letter.endOffset }).boxes.push(box);
  }
  return lines.map(({ start, end, boxes }) => {
    const left = Math.min(...boxes.map((box) => box.left));
    const right = Math.max(...boxes.map((box) => box.right));
    const text = node.data.slice(start, end).replace(/\s+/g, " ");
    return { text, box: new DOMRect(left, boxes[0].top, right - left, boxes[0].height) };
  });
}
