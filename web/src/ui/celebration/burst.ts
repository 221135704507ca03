import './burst.css';
import { upTo } from '../board/geometry';

const PIECES = 42;
const LOOKS = ['black', 'white', 'petal'];
const FLIGHT_MS = 1500;
/** The golden angle spreads any number of pieces evenly, without making a pattern. */
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** Flies out from the middle, slows, and drifts down as it fades. Lengths are hundredths of the board's width. */
function launch(piece: HTMLElement, index: number): Promise<Animation> {
  const reach = 46 * Math.sqrt((index + 2) / PIECES);
  const x = reach * Math.cos(index * GOLDEN_ANGLE);
  const y = reach * Math.sin(index * GOLDEN_ANGLE) - 6;
  const at = (fall: number, turns: number, scale: number): string =>
    `translate(${x}cqi, ${y + fall}cqi) rotate(${index + turns}turn) scale(${scale})`;
  const size = 0.7 + (index % 4) * 0.15;
  return piece.animate(
    [
      {
        transform: `translate(0, 0) rotate(${index}turn) scale(0)`,
        easing: 'cubic-bezier(0.1, 0.8, 0.3, 1)',
      },
      { transform: at(0, index / PIECES, size), opacity: 1, offset: 0.5, easing: 'ease-in' },
      { transform: at(14, index / PIECES + 0.3, size * 0.6), opacity: 0 },
    ],
    { duration: FLIGHT_MS, delay: (index % 7) * 25, fill: 'both' },
  ).finished;
}

/** Throws small stones and red petals over `board`, and leaves nothing behind. */
export async function burstOver(board: Element): Promise<void> {
  const layer = Object.assign(document.createElement('div'), { className: 'burst' });
  const pieces = upTo(PIECES).map(
    (index: number): HTMLElement =>
      Object.assign(document.createElement('span'), { className: LOOKS[index % LOOKS.length] }),
  );
  layer.append(...pieces);
  board.append(layer);
  await Promise.allSettled(pieces.map(launch));
  layer.remove();
}
