/** The class that gives a node its seat's colour. */
export const seatClass = (seat) => (seat == null ? "" : `seat-${seat}`);

/** A device that holds several seats is read by several people, so none of them is "you". */
export const isYou = (seat, { yours }) => yours.length === 1 && yours[0] === seat;
