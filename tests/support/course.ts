import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readChapter } from '../../web/course-files.ts';

const FOLDER = join(import.meta.dirname, '../../course');

export const CHAPTERS = readdirSync(FOLDER)
  .filter((file) => file.endsWith('.yaml'))
  .sort()
  .map((file) => {
    try {
      return readChapter(readFileSync(join(FOLDER, file), 'utf8'));
    } catch (error) {
      throw new Error(`course/${file}: ${(error as Error).message}`);
    }
  });

export const LESSONS = CHAPTERS.flatMap((chapter) => chapter.lessons);

/** "D5", or "pass". */
export function vertexOf(point: number, { width, height }: { width: number; height: number }) {
  return point < 0
    ? 'pass'
    : `${'ABCDEFGHJKLMNOPQRSTUVWXYZ'[point % width]}${height - Math.floor(point / width)}`;
}

type Shown = { crop: Record<'left' | 'top' | 'width' | 'height', number>; position: { width: number } };

export function shownPoints({ crop, position }: Shown): number[] {
  return Array.from(
    { length: crop.width * crop.height },
    (_, i) => (crop.top + Math.floor(i / crop.width)) * position.width + crop.left + (i % crop.width),
  );
}
