import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { sum } from 'rollbook/engine';
import { z } from 'zod';

export const processorTimeSchema = z.object({ server: z.number(), database: z.number(), load: z.number() });
export type ProcessorTime = z.infer<typeof processorTimeSchema>;

const MS_IN_A_TICK = 10;

/**
 * The milliseconds used so far by this process, which is the load, and by all else that its parent has started. Null
 * where there is no /proc.
 */
export function processorTime(): ProcessorTime | null {
  if (!existsSync('/proc/self/stat')) return null;
  const all = readdirSync('/proc').flatMap((name) => (/^\d+$/.test(name) && statOf(Number(name))) || []);
  const below = (pid: number): typeof all =>
    all.filter(({ parent }) => parent === pid).flatMap((child) => [child, ...below(child.pid)]);
  const others = below(process.ppid).filter(({ pid }) => pid !== process.pid);
  const { user, system } = process.cpuUsage();
  return {
    server: sum(others.filter(({ name }) => name !== 'postgres').map(({ ms }) => ms)),
    database: sum(others.filter(({ name }) => name === 'postgres').map(({ ms }) => ms)),
    load: (user + system) / 1000,
  };
}

/** Its time includes that of its children that have ended. Null if it has ended itself. */
function statOf(pid: number) {
  try {
    const [, name, rest = ''] = /\((.*)\) (.*)/.exec(readFileSync(`/proc/${pid}/stat`, 'utf8')) ?? [];
    const fields = rest.split(' ').map(Number);
    return { pid, name, parent: fields[1], ms: MS_IN_A_TICK * sum(fields.slice(11, 15)) };
  } catch {
    return null;
  }
}
