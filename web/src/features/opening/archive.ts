// The records in a zip archive. This is loaded only when one is opened.

import { Unzip, type UnzipFile, UnzipInflate } from 'fflate';
import { holdsAttributes } from '../../platform/browser/zip';

export type ArchiveFault = 'unreadable' | 'tooLarge' | 'tooManyFiles';

/** The limit is checked after each slice. Deflate grows 1,032-fold at most, so it is passed by 4 MiB at most. */
const SLICE_BYTES = 4096;
/** The directory that ends an archive is followed by 22 bytes and a comment of up to 65,535. */
const MOST_END_BYTES = 22 + 65_535;

function isRecordName(path: string): boolean {
  return /\.(sgf|gib|ngf|ugf|ugi)$/i.test(path) && !holdsAttributes(path);
}

/** An archive that is cut short between two files would otherwise seem whole. */
function hasEnd(zip: Uint8Array): boolean {
  return new TextDecoder('latin1').decode(zip.subarray(-MOST_END_BYTES)).includes('PK\x05\x06');
}

/** Counts the bytes that really come out, since the sizes that an archive states may be false. */
export function unpackRecords(zip: Uint8Array, mostBytes: number, mostFiles: number): File[] | ArchiveFault {
  if (!hasEnd(zip)) return 'unreadable';
  const files: File[] = [];
  let started = 0;
  let unpacked = 0;
  const reader = new Unzip((entry: UnzipFile): void => {
    if (!isRecordName(entry.name)) return;
    const parts: BlobPart[] = [];
    entry.ondata = (error: Error | null, part: Uint8Array, isLast: boolean): void => {
      if (error) throw error;
      unpacked += part.length;
      parts.push(part.slice());
      if (isLast) files.push(new File(parts, entry.name));
    };
    started += 1;
    entry.start();
  });
  reader.register(UnzipInflate);
  try {
    for (let at = 0; at < zip.length; at += SLICE_BYTES) {
      reader.push(zip.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= zip.length);
      if (unpacked > mostBytes) return 'tooLarge';
      if (started > mostFiles) return 'tooManyFiles';
    }
  } catch {
    return 'unreadable';
  }
  return files.length === started ? files : 'unreadable';
}
