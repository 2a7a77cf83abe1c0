import { existsSync } from 'node:fs';
import { parse } from 'dotenv';
import { textOf } from './text-file';

/** The process's environment over the `.env` of the working folder. */
export async function readEnvironment(): Promise<Record<string, string | undefined>> {
  return { ...parse(existsSync('.env') ? await textOf('.env') : ''), ...process.env };
}
