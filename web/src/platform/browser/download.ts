import { shortened } from './unicode';

/** Three bytes a unit still leaves it under the 255 that file systems allow. */
const LONGEST_NAME = 60;
/** Long enough for a browser that asks where to save. */
const KEEP_ADDRESS_MS = 600_000;

export function download(name: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(URL.revokeObjectURL, KEEP_ADDRESS_MS, link.href);
}

/** Such as 2024-03-09, in the player's time zone: for the names of files, and SGF's DT. */
export function dateCode(time: number): string {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** The words of any text, joined by hyphens. Empty if it has none. */
export function asFileName(text: string): string {
  return shortened((text.match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? []).join('-'), LONGEST_NAME);
}
