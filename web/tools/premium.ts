// The host's command for Premium. The build bundles it into the site as premium.mjs.

import { createPrivateKey, type KeyObject } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { CURVE, LONGEST_NAME, signCode, toBase64Url } from '../src/features/premium/code';
import { isLink } from '../src/features/premium/lock';

const USAGE = `Locks levels 8 to 10 of a Ponnuki site, and issues the codes that open them.

  keys  --key FILE --link ADDRESS [--config FILE]
        Makes a key pair. The private key goes to --key: keep it, and keep it secret.
        The public key and the link, where players get a code, go into the site's
        config.json if --config names it, and are printed otherwise.

  issue --key FILE NAME...
        Prints one code a line for each name. The page shows the name to its holder.
`;

/** The published folder that holds `path`, if there is one. */
function siteAround(path: string): string | null {
  const folder = dirname(path);
  if (existsSync(join(folder, 'premium.mjs')) && existsSync(join(folder, 'index.html'))) return folder;
  return folder === path ? null : siteAround(folder);
}

function readConfig(file: string): object {
  if (!existsSync(file)) throw new Error(`there is no ${file}: give --config the site's config.json`);
  try {
    return JSON.parse(readFileSync(file, 'utf8').trim());
  } catch {
    throw new Error(`${file} is not valid JSON: mend it first`);
  }
}

async function makeKeys(keyFile: string, link: string | undefined, configFile?: string): Promise<void> {
  if (!isLink(link))
    throw new Error('--link must be an address that starts with https://, http:// or mailto:');
  if (existsSync(keyFile)) throw new Error(`${keyFile} exists already, and its codes would stop working`);
  const site = siteAround(resolve(keyFile));
  if (site) throw new Error(`everything in ${site} is published: keep the private key outside it`);
  const config = configFile ? readConfig(configFile) : {};

  const pair = await crypto.subtle.generateKey(CURVE, true, ['sign', 'verify']);
  const der = Buffer.from(await crypto.subtle.exportKey('pkcs8', pair.privateKey));
  const pem = createPrivateKey({ key: der, format: 'der', type: 'pkcs8' }).export({
    format: 'pem',
    type: 'pkcs8',
  });
  writeFileSync(keyFile, pem, { mode: 0o600, flag: 'wx' });
  const publicKey = toBase64Url(await crypto.subtle.exportKey('raw', pair.publicKey));
  const json = `${JSON.stringify({ ...config, premium: { publicKey, link } }, null, 2)}\n`;
  if (configFile) writeFileSync(configFile, json);
  console.error(`The private key is in ${keyFile}.`);
  console.error(configFile ? `${configFile} now has the lock.` : "Make this the site's config.json:");
  if (!configFile) process.stdout.write(json);
}

async function readPrivateKey(file: string): Promise<CryptoKey> {
  if (!existsSync(file)) throw new Error(`there is no ${file}: make a key with "keys" first`);
  try {
    const key: KeyObject = createPrivateKey(readFileSync(file));
    const der = new Uint8Array(key.export({ format: 'der', type: 'pkcs8' }));
    return await crypto.subtle.importKey('pkcs8', der, CURVE, false, ['sign']);
  } catch {
    throw new Error(`${file} is not a private key made by "keys"`);
  }
}

async function issue(keyFile: string, names: string[]): Promise<void> {
  if (names.length === 0) throw new Error('give a name for each code');
  if (names.some((name: string): boolean => name.trim() === '' || name.length > LONGEST_NAME)) {
    throw new Error(`a name has 1 to ${LONGEST_NAME} characters`);
  }
  const key = await readPrivateKey(keyFile);
  for (const name of names) console.log(await signCode(key, name));
}

async function run(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      key: { type: 'string' },
      link: { type: 'string' },
      config: { type: 'string' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  const [command, ...names] = positionals;
  if (values.help) return console.log(USAGE);
  if (command !== 'keys' && command !== 'issue') throw new Error(`choose "keys" or "issue"\n\n${USAGE}`);
  if (!values.key) throw new Error("give --key the private key's file");
  await (command === 'keys' ? makeKeys(values.key, values.link, values.config) : issue(values.key, names));
}

await run().catch((error: Error): void => {
  console.error(`premium: ${error.message}`);
  process.exitCode = 1;
});
