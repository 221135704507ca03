import { t } from '@lingui/core/macro';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { encode } from 'uqr';

/** The largest QR code holds 2,953 bytes, but beyond about this its squares are too small on a phone to be read. */
const LONGEST_TEXT = 1800;
/** The standard's quiet zone, in squares. */
const MARGIN = 4;

function pathOf(text: string): { size: number; path: string } {
  const { size, data } = encode(text, { ecc: 'L', boostEcc: true, border: MARGIN });
  const squares = data.flatMap((row: boolean[], y: number): string[] =>
    row.map((isDark: boolean, x: number): string => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return { size, path: squares.join('') };
}

export function QrCode({ text }: { text: string }): VNode {
  const code = useMemo(
    (): ReturnType<typeof pathOf> | undefined => (text.length <= LONGEST_TEXT ? pathOf(text) : undefined),
    [text],
  );
  if (!code) return <p class="faint">{t`This link is too long for a QR code.`}</p>;
  // Black on white in dark mode too, since not every reader takes the reverse.
  return (
    <svg
      class="qr-code"
      viewBox={`0 0 ${code.size} ${code.size}`}
      role="img"
      aria-label={t`QR code of the link`}
    >
      <rect width={code.size} height={code.size} fill="#fff" />
      <path d={code.path} fill="#000" />
    </svg>
  );
}
