export const settingsText = {
  heading: 'Settings and keys',
  markAtari: 'Mark groups in atari',
  warnBeforePass: 'Warn me before a costly pass',
  confirmTaps: 'Confirm each tap',
  confirmTapsOptions: [
    { value: 'auto', label: 'Only where points are small' },
    { value: 'always', label: 'Always' },
    { value: 'never', label: 'Never' },
  ],
  keysIntroduction: 'Tab to the board, move with the arrows and play with Enter. While you are there:',
  keys: [
    ['P', 'pass'],
    ['U', 'undo'],
    ['R', 'redo'],
    ['Q', 'resign'],
    ['E', 'estimate'],
    ['H', 'hint'],
    ['L', 'liberties'],
    ['N', 'new game'],
  ],
} as const;
