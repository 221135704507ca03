// The icons of a game in play. They are part of the first load, so the rest are in other-icons.ts.

import type { IconPath } from './icon';

export const PASS_ICON: IconPath = 'M4 5l5 5-5 5M11 5l5 5-5 5';
export const UNDO_ICON: IconPath = 'M7 4L3 8l4 4M3 8h10a4 4 0 0 1 0 8H9';
export const REDO_ICON: IconPath = 'M13 4l4 4-4 4M17 8H7a4 4 0 0 0 0 8h4';
export const RESIGN_ICON: IconPath = 'M5 18V3h11l-3 4 3 4H5';
export const ESTIMATE_ICON: IconPath = 'M10 3v14M7 17h6M4 5h12M4 5l-3 7q3 3 6 0zM16 5l-3 7q3 3 6 0z';
export const HINT_ICON: IconPath = 'M8 18h4M8 15v-3a5 5 0 1 1 4 0v3z';
export const NEW_ICON: IconPath = 'M10 2a8 8 0 0 0 0 16 8 8 0 0 0 0-16M10 7v6M7 10h6';
export const ONWARD_ICON: IconPath = 'M3 10h14M12 5l5 5-5 5';
export const AGAIN_ICON: IconPath = 'M16 13a7 7 0 1 1 0-6M17 3v4h-4';
export const REVIEW_ICON: IconPath = 'M9 3a6 6 0 0 0 0 12A6 6 0 0 0 9 3M14 14l3 3';
export const TWO_PLAYERS_ICON: IconPath =
  'M7 4a3 3 0 0 0 0 6 3 3 0 0 0 0-6M2 17c0-6 10-6 10 0M13 4a3 3 0 0 1 0 6M15 13q3 1 3 4';
export const GLOBE_ICON: IconPath = 'M10 2a8 8 0 0 0 0 16 8 8 0 0 0 0-16q-7 8 0 16 7-8 0-16M2 10h16';
export const SHARE_ICON: IconPath = 'M10 12V2M6.5 5.5 10 2l3.5 3.5M6 9H4v9h12V9h-2';
