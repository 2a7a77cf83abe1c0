import { createHash } from 'node:crypto';
import { keyOf, type Timer } from './timer';

/** A job is dearer than the command that it sends, so timers that fall due this close together share one. */
const SLOT_MS = 50;

/** One job of the queue. */
export interface Alarm {
  /** Derived from its timers, so that two nodes which schedule the same ones create only one job. */
  readonly id: string;
  /** When the last of its timers is due. */
  readonly dueAt: number;
  readonly timers: readonly Timer[];
}

export function alarmsFor(timers: readonly Timer[]): Alarm[] {
  const slots = new Map<number, Timer[]>();
  for (const timer of timers) {
    const slot = Math.floor(timer.dueAt / SLOT_MS);
    const others = slots.get(slot);
    if (others) others.push(timer);
    else slots.set(slot, [timer]);
  }
  return [...slots.values()].map((together) => ({
    id: createHash('sha256').update(together.map(keyOf).sort().join()).digest('base64url'),
    dueAt: Math.max(...together.map(({ dueAt }) => dueAt)),
    timers: together,
  }));
}
