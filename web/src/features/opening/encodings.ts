import { t } from '@lingui/core/macro';
import type { Option } from '../../ui/controls/controls';

/** Those that Go records are found in, by the names that TextDecoder knows. */
export function encodingOptions(): Option<string>[] {
  return [
    { value: 'Shift_JIS', label: t`Japanese (Shift_JIS)` },
    { value: 'EUC-JP', label: t`Japanese (EUC-JP)` },
    { value: 'GBK', label: t`Simplified Chinese (GBK)` },
    { value: 'Big5', label: t`Traditional Chinese (Big5)` },
    { value: 'EUC-KR', label: t`Korean (EUC-KR)` },
    { value: 'windows-1252', label: t`Western (windows-1252)` },
    { value: 'windows-1250', label: t`Central European (windows-1250)` },
    { value: 'windows-1251', label: t`Cyrillic (windows-1251)` },
    { value: 'UTF-8', label: t`Unicode (UTF-8)` },
    { value: 'UTF-16LE', label: t`Unicode (UTF-16LE)` },
    { value: 'UTF-16BE', label: t`Unicode (UTF-16BE)` },
  ];
}
