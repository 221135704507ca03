// SGF as a link's items: its text, with each move that comes in turn lifted out as a number. This only respells it.

/** A move, or else a value in brackets, so that nothing inside a comment is taken for one. */
const MOVE_OR_VALUE = /\n?;([BW])\[([a-y]{2}|)\]|\[(?:[^\]\\]|\\.)*\]/gs;
const A = 'a'.charCodeAt(0);

/** Szudzik's pairing, which numbers any square board's points with no gaps. A pass is 0. */
function numberOf(letters: string): number {
  if (letters === '') return 0;
  const [x, y] = [letters.charCodeAt(0) - A, letters.charCodeAt(1) - A];
  return 1 + (x < y ? y * y + x : x * x + x + y);
}

function lettersOf(number: number): string {
  if (number === 0) return '';
  const side = Math.floor(Math.sqrt(number - 1));
  const rest = number - 1 - side * side;
  return rest < side
    ? String.fromCharCode(A + rest, A + side)
    : String.fromCharCode(A + side, A + rest - side);
}

/** Black has the first turn, and `true` passes a turn over. */
export function sgfItems(sgf: string): (string | number | true)[] {
  const items: (string | number | true)[] = [];
  let isBlacks = true;
  let from = 0;
  for (const { 0: whole, 1: colour, 2: letters = '', index } of sgf.matchAll(MOVE_OR_VALUE)) {
    if (!colour) continue;
    if (index > from) items.push(sgf.slice(from, index));
    if ((colour === 'B') !== isBlacks) items.push(true);
    items.push(numberOf(letters));
    isBlacks = colour === 'W';
    from = index + whole.length;
  }
  return [...items, sgf.slice(from)];
}

export function itemsSgf(items: readonly (string | number | true)[]): string {
  let isBlacks = false;
  return items
    .map((item: string | number | true): string => {
      if (typeof item === 'string') return item;
      isBlacks = !isBlacks;
      return item === true ? '' : `;${isBlacks ? 'B' : 'W'}[${lettersOf(item)}]`;
    })
    .join('');
}
