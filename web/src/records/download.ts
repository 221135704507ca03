import type { Game } from '../engine/game';
import type { GameInfo } from './sgf';
import { playedSource, sgfOf } from './source';

/** Long enough for a browser that asks where to save. */
const KEEP_ADDRESS_MS = 600_000;

export function download(name: string, type: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  setTimeout(URL.revokeObjectURL, KEEP_ADDRESS_MS, link.href);
}

export function downloadSgf({ date, black, white }: GameInfo, sgf: string): void {
  const words = `${date} ${black} ${white}`.match(/[\p{L}\p{N}]+/gu) ?? ['game'];
  download(`${words.join('-').slice(0, 60)}.sgf`, 'application/x-go-sgf', sgf);
}

/** Needs no storage. */
export async function downloadGame(game: Game): Promise<void> {
  const source = playedSource(game, Date.now());
  const sgf = await sgfOf(source);
  if (sgf && source.info) downloadSgf(source.info, sgf);
}
