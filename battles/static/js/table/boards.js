// A battle is drawn as a map, or as cards where the snacks are on a real table.

import { Board } from "./board/board.js";
import { CardBoard } from "./real/card_board.js";

export const boardIn = (element, listeners) => new (element.dataset.table === "real" ? CardBoard : Board)(element, listeners);
