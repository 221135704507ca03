import { t } from '@lingui/core/macro';
import { download } from '../../platform/browser/download';
import { shortened } from '../../platform/browser/unicode';
import { type GameInfo, type Source, writeSource } from '../../platform/engine/sgf-calls';
import { loadSgf } from '../../platform/engine/sgf-module';

/** Three bytes a unit still leaves it under the 255 that file systems allow. */
const LONGEST_NAME = 60;

/** Without its ending. */
export function fileNameOf({ date, black, white }: GameInfo): string {
  const words = `${date} ${black} ${white}`.match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? [];
  return shortened(words.join('-'), LONGEST_NAME) || t`game`;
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
