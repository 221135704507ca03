// RFC 4180, as spreadsheets need it.

export type Cell = string | number | undefined;

/**
 * A spreadsheet takes "=1+1" for a formula, "007" for a number and "May 5" for a date, even in quotes. An apostrophe in
 * front keeps each as text.
 */
export function asText(name: string): string {
  return /^[=+\-@']|\d|^(true|false)$/i.test(name.normalize('NFKC')) ? `'${name}` : name;
}

function field(cell: Cell): string {
  return typeof cell === 'string' ? `"${cell.replaceAll('"', '""')}"` : String(cell ?? '');
}

/** Without the byte order mark, Excel would not read it as UTF-8. */
export function csvOf(rows: readonly (readonly Cell[])[]): string {
  return `\ufeff${rows.map((row: readonly Cell[]): string => `${row.map(field).join(',')}\r\n`).join('')}`;
}
