// Reads the course's files for the build, the message catalogue and the tests.

import { generateMessageId } from '@lingui/message-utils/generateMessageId';
import type { Plugin } from 'vite';
import { parse } from 'yaml';
import { checkChapter } from './course-schema.ts';
import type { Chapter, Words } from './src/features/course/format.ts';

const COURSE_FILE = /\/course\/[^/]+\.yaml$/;

export function readChapter(yaml: string, onWords?: (words: Words) => void): Chapter {
  return checkChapter(parse(yaml), (message: string): Words => {
    const words = { id: generateMessageId(message), message };
    onWords?.(words);
    return words;
  });
}

/** Makes each chapter a module. Its words hold no placeholders, so they are compiled as they stand. */
export function compileCourse(): Plugin {
  const shipped = (key: string, value: unknown): unknown =>
    key === 'message' ? [value] : key === 'answer' ? undefined : value;
  return {
    name: 'compile-course',
    transform: {
      filter: { id: COURSE_FILE },
      handler: (yaml: string): { code: string; map: null; moduleType: 'js' } => ({
        code: `export default ${JSON.stringify(readChapter(yaml), shipped)}`,
        map: null,
        moduleType: 'js',
      }),
    },
  };
}

export const courseExtractor = {
  match: (file: string): boolean => COURSE_FILE.test(file),
  extract(file: string, yaml: string, found: (message: Words & { origin: [string, number] }) => void): void {
    readChapter(yaml, (words: Words): void => found({ ...words, origin: [file, 1] }));
  },
};
