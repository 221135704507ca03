import { soundTone } from './tones';

/** One second of a count-down. It rises by an octave as `urgency` goes from 0 to 1, so no eye need leave the board. */
export function soundPip(urgency: number): void {
  soundTone(660 * 2 ** urgency, 0.2, 0.25);
}

/** Two falling notes: overtime has begun, or a period is gone. */
export function soundChime(): void {
  soundTone(784, 0.25, 0.5);
  soundTone(523, 0.25, 0.8, 0.2);
}
