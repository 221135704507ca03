import { t } from '@lingui/core/macro';
import type { Theme } from '../../platform/engine/choice-calls';

export interface ThemeWords {
  name: string;
  /** The first hint, and the theme's description. It names no point. */
  idea: string;
}

export function themeWords(theme: Theme): ThemeWords {
  const all: Record<Theme, ThemeWords> = {
    capture: { name: t`Capture`, idea: t`Take liberties from the side where the stones could run away.` },
    escape: { name: t`Escape`, idea: t`Gain liberties: run, join a friend, or capture an attacker.` },
    connect: { name: t`Connect`, idea: t`Find the move that leaves no cut that works.` },
    cut: { name: t`Cut`, idea: t`Come between the stones, where your own cannot be captured.` },
    'double-atari': { name: t`Double atari`, idea: t`One stone can put two groups in atari at once.` },
    ladder: {
      name: t`Ladder`,
      idea: t`Give atari again and again, so the stones never get three liberties.`,
    },
    net: { name: t`Net`, idea: t`Do not give atari. Stand a step away, where you block every way out.` },
    snapback: { name: t`Snapback`, idea: t`Let one stone be captured, then capture back on the same point.` },
    race: { name: t`Capturing race`, idea: t`Count both sides’ liberties, and fill the shared ones last.` },
    live: { name: t`Live`, idea: t`Make two eyes: widen your space, or divide it at its vital point.` },
    kill: { name: t`Kill`, idea: t`Allow only one eye: narrow the space, or take its vital point.` },
    ko: { name: t`Ko`, idea: t`There is no clean way. Offer a stone that can be taken and taken back.` },
    seki: { name: t`Seki`, idea: t`Leave liberties that both sides share, and neither dares to fill.` },
    border: {
      name: t`Close the border`,
      idea: t`Find where the other side could still push into your territory.`,
    },
  };
  return all[theme];
}
