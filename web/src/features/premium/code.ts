// Signed Premium codes, for the page and for the host's command alike. docs/formats.md has the format.

const PREFIX = 'PONNUKI1';
export const CURVE = { name: 'ECDSA', namedCurve: 'P-256' };
const SIGNING = { name: 'ECDSA', hash: 'SHA-256' };
const CODE_SHAPE = /^(PONNUKI1\.([\w-]{2,400}))\.([\w-]{86})$/;
export const LONGEST_NAME = 100;

export type CodeFault = 'empty' | 'notACode' | 'incomplete' | 'forged';
export type CodeCheck = { holder: string } | { fault: CodeFault };

export function toBase64Url(bytes: ArrayBuffer | Uint8Array): string {
  const base64 = btoa(String.fromCharCode(...new Uint8Array(bytes)));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function fromBase64Url(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  return Uint8Array.from(binary, (letter: string): number => letter.charCodeAt(0));
}

/** Rejects anything but a point of the curve. */
export async function importPublicKey(text: string): Promise<CryptoKey> {
  return crypto.subtle.importKey('raw', fromBase64Url(text), CURVE, false, ['verify']);
}

export async function signCode(privateKey: CryptoKey, holder: string): Promise<string> {
  const encoder = new TextEncoder();
  const signed = `${PREFIX}.${toBase64Url(encoder.encode(holder))}`;
  return `${signed}.${toBase64Url(await crypto.subtle.sign(SIGNING, privateKey, encoder.encode(signed)))}`;
}

/** Mail programs wrap long lines and add invisible marks, and people copy the quotes or the full stop. */
function tidy(typed: string): string {
  return typed.replace(/[\s\p{Cf}>]/gu, '').replace(/^[^\w]+|[^\w-]+$/g, '');
}

export async function checkCode(publicKey: CryptoKey, typed: string): Promise<CodeCheck> {
  const code = tidy(typed);
  if (typed.trim() === '') return { fault: 'empty' };
  if (!code.startsWith(PREFIX)) return { fault: 'notACode' };
  const [, signed, holder, signature] = CODE_SHAPE.exec(code) ?? [];
  if (!signed || !holder || !signature) return { fault: 'incomplete' };
  const bytes = new TextEncoder().encode(signed);
  if (!(await crypto.subtle.verify(SIGNING, publicKey, fromBase64Url(signature), bytes))) {
    return { fault: 'forged' };
  }
  return { holder: new TextDecoder().decode(fromBase64Url(holder)) };
}
