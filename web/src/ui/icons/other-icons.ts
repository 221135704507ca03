// The icons that the first screen does not show.

import type { IconPath } from './icon';

export const ACCEPT_ICON: IconPath = 'M3 11l5 5 9-11';
export const BACK_ICON: IconPath = 'M17 10H3M8 5l-5 5 5 5';
export const PLAY_ICON: IconPath = 'M6 4l10 6-10 6z';
export const SHOW_ICON: IconPath = 'M1 10q9-11 18 0-9 11-18 0M10 8a2 2 0 0 0 0 4 2 2 0 0 0 0-4';
export const OPEN_ICON: IconPath = 'M2 16V4h5l2 2h7v3M2 16l3-7h14l-3 7z';
export const DOWNLOAD_ICON: IconPath = 'M10 3v10M6 9l4 4 4-4M3 14v3h14v-3';
export const RESTORE_ICON: IconPath = 'M10 13V3M6 7l4-4 4 4M3 14v3h14v-3';
export const LESSON_ICON: IconPath = 'M10 5Q6 3 2 4v12q4-1 8 1 4-2 8-1V4q-4-1-8 1v12';
export const LEVEL_ICON: IconPath = 'M2 17h5v-4h4V9h4V5h3';
export const PROBLEM_ICON: IconPath =
  'M10 2a8 8 0 0 0 0 16 8 8 0 0 0 0-16M7.5 8a2.5 2.5 0 1 1 2.5 2.5V12M10 14.5v.1';
export const PRINT_ICON: IconPath = 'M6 7V2h8v5M6 14H3V7h14v7h-3M6 11h8v7H6z';
