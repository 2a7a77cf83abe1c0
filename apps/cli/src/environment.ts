import { existsSync } from 'node:fs';
import { CannotStart } from '@rollbook/event-store';
import { parse } from 'dotenv';
import { textOf } from './text-file';

/** Settings whose values may hold a #, where dotenv would begin a comment. */
const FREE_TEXT = /^(DATABASE_URL|REDIS_URL|SMTP_URL|ROLLBOOK_(\w+_(PASSWORD|SECRET|TOKEN|URL|EMAIL)|DATA))$/;
const ASSIGNMENT = /^[ \t]*(?:export[ \t]+)?(\w+)[ \t]*(?:=|: )(.*)$/gm;

/** The process's environment over the `.env` of the working folder, as far as `wanted` matches the names. */
export async function readEnvironment(wanted = /./): Promise<Record<string, string | undefined>> {
  const all = { ...parseEnvFile(existsSync('.env') ? await textOf('.env') : '', wanted), ...process.env };
  return Object.fromEntries(Object.entries(all).filter(([name]) => wanted.test(name)));
}

/** Like dotenv's `parse`, but no secret or address is cut short: it is read whole, or refused if it could mean two things. */
export function parseEnvFile(text: string, wanted = /./): Record<string, string> {
  const values = parse(text);
  const lastWritten = new Map([...text.matchAll(ASSIGNMENT)].map(([, name = '', rest = '']) => [name, rest.trim()]));
  for (const [name, written] of lastWritten) {
    const value = values[name];
    if (value !== undefined && wanted.test(name) && FREE_TEXT.test(name))
      values[name] = wholeValue(name, written, value);
  }
  return values;
}

function wholeValue(name: string, written: string, parsed: string): string {
  if (written.includes('\ufffd')) throw new CannotStart(`${name} in .env is not in UTF-8. Save the file as that.`);
  const quote = /^['"`]/.exec(written)?.[0] ?? '';
  const read = `${quote}${parsed}${quote}`;
  if (written === read || /^# /.test(written)) return parsed;
  if (written.startsWith(read)) {
    const rest = written.slice(read.length);
    // Only a password can hold a space, so after anything else " #" begins a comment.
    const maySpaceBelong = !quote && name.endsWith('_PASSWORD');
    if (/^\s+#/.test(rest) && !maySpaceBelong) return parsed;
    // A shell and Docker Compose read this # as part of the value too. A folder is refused: its store would seem gone.
    if (!quote && !/\s#/.test(written) && name !== 'ROLLBOOK_DATA') return written;
  }
  throw new CannotStart(
    `${name} in .env could be read in two ways. Put its value in single quotes, and any comment after them.`,
  );
}
