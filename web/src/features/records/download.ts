import { t } from '@lingui/core/macro';
import { asFileName, download } from '../../platform/browser/download';
import { type GameInfo, type Source, writeSource } from '../../platform/engine/sgf-calls';
import { loadSgf } from '../../platform/engine/sgf-module';

/** Without its ending. */
export function fileNameOf({ date, black, white }: GameInfo): string {
  return asFileName(`${date} ${black} ${white}`) || t`game`;
}

export function downloadSgf(info: GameInfo, sgf: string): void {
  download(`${fileNameOf(info)}.sgf`, new Blob([sgf], { type: 'application/x-go-sgf' }));
}

/** Gives what to tell the player if there is no file. It needs no storage. */
export async function downloadSource(
  info: GameInfo,
  find: () => Promise<Source | undefined>,
): Promise<string> {
  try {
    await loadSgf();
  } catch {
    return t`Nothing was downloaded, because a part of Ponnuki did not load. Check your connection, then reload.`;
  }
  const source = await find();
  if (!source) return t`That game is no longer stored here, or cannot be read.`;
  const sgf = writeSource(source);
  if (sgf === null)
    return t`This game is too long for an SGF file that Ponnuki could open again. A backup holds all of it.`;
  downloadSgf(info, sgf);
  return '';
}
