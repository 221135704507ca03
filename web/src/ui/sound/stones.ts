import { soundTone } from './tones';

const CLICK_SECONDS = 0.09;
const MOST_RATTLES = 4;

/** Two quickly fading tones, a knock and a tick, which is most of a stone on wood. */
function click(delay: number, pitch: number, loudness: number): void {
  soundTone(pitch, loudness, CLICK_SECONDS, delay);
  soundTone(pitch * 4.3, loudness, CLICK_SECONDS / 4, delay);
}

/** A stone lands, and the stones that it has captured rattle away. */
export function soundStone(captured: number): void {
  click(0, 620, 0.3);
  for (let rattle = 0; rattle < Math.min(2 * captured, MOST_RATTLES); rattle++) {
    click(0.16 + 0.06 * rattle, 1300 + 170 * rattle, 0.12);
  }
}
