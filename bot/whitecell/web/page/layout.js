// Gives each piece the fullest look that has room, as `render/layout.py` does. All is in a picture's pixels.

const GAP = 2;
const PIN = 9;

/** @param {Point} centre @param {number} across @param {number} down @returns {Box} */
function boxAround([x, y], across, down) {
  return [x - across, y - down, x + across, y + down];
}

/**
 * @param {{piece: Piece, spot: Point}[]} shown the earlier of two gets the better spot
 * @param {number} scale
 * @param {boolean} readable
 * @returns {Laid[]} from the bottom up
 */
export function layOut(shown, scale, readable) {
  /** @type {Laid[]} */
  const laid = [];
  /** @param {Piece} piece @param {Look} look @param {Point} spot @param {Point} centre */
  const lay = (piece, [figure, size, , reach], spot, centre) => {
    const each = size * scale || 1;
    const box = boxAround(centre, (figure[0] * each) / 2, (figure[1] * each) / 2);
    laid.push({ piece, figure, spot, centre, scale: each, box, pushed: reach !== null });
  };
  const waiting = [];
  for (const { piece, spot } of shown) {
    const [, all, , , , , pinned, beside] = piece;
    const looks = all.filter((look) => look[2] <= scale);
    const radius = beside * scale || (pinned && readable ? PIN : 0);
    if (looks[0]?.[3] === null) lay(piece, looks[0], spot, spot);
    else if (looks.length) waiting.push({ piece, spot, looks, beside, clear: radius && boxAround(spot, radius, radius) });
  }
  for (const own of waiting) {
    const clear = waiting.flatMap((other) => (other.clear && (other !== own || own.beside) ? [other.clear] : []));
    const barred = [...laid.map(({ box }) => box), ...clear];
    for (const look of own.looks) {
      const centre = look[3] === null ? own.spot : room(own.spot, look[0], look[3], barred);
      if (!centre) continue;
      lay(own.piece, look, own.spot, centre);
      break;
    }
  }
  return laid.toSorted((one, other) => Number(one.pushed) - Number(other.pushed));
}

/** The free centre that is nearest to the spot. @param {Point} spot @param {Figure} figure @param {number} reach @param {Box[]} barred */
function room([x, y], [width, height], reach, barred) {
  const [across, down] = [width / 2 + GAP, height / 2 + GAP];
  const near = barred
    .filter((box) => box[2] + across > x - reach && box[0] - across < x + reach && box[3] + down > y - reach && box[1] - down < y + reach)
    .map((box) => [box[0] - across, box[1] - down, box[2] + across, box[3] + down]);
  let best = reach ** 2 + 1;
  /** @type {Point | null} */
  let found = null;
  for (const column of [x, ...near.flatMap((box) => [box[0], box[2]])]) {
    const crossed = near.filter((box) => box[0] < column && column < box[2]);
    for (const row of [y, ...crossed.flatMap((box) => [box[1], box[3]])]) {
      const distance = (column - x) ** 2 + (row - y) ** 2;
      if (distance < best && !crossed.some((box) => box[1] < row && row < box[3])) [best, found] = [distance, [column, row]];
    }
  }
  return found;
}
