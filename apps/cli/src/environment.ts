import { existsSync } from 'node:fs';
import { parse } from 'dotenv';
import { linesOf } from './text-file';

/** The process's environment over the `.env` of the working folder. */
export async function readEnvironment(): Promise<Record<string, string | undefined>> {
  const lines: string[] = [];
  if (existsSync('.env')) for await (const line of linesOf('.env')) lines.push(line);
  return { ...parse(lines.join('\n')), ...process.env };
}
