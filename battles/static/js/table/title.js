// The tab's title, which is all that shows of a table in the background.

const plainTitle = document.title;
const state = { isLost: false, isYourTurn: false };

export function showInTitle(change) {
  const { isLost, isYourTurn } = Object.assign(state, change);
  document.title = (isLost ? "Connection lost · " : isYourTurn ? "● Your turn · " : "") + plainTitle;
}
