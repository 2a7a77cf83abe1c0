import { isDeepStrictEqual } from 'node:util';
import { sum } from 'rollbook/engine';
import type { Span } from '../site';
import type { Check } from './check';
import { eventsIn, type StoredEvent } from './stored';

/** A shorter one need not be noticed. */
const OUTAGE_AFTER_MS = 3000;
/** What a player gets at least, when an outage has taken its deadline past. */
const GRACE_MS = 15_000;

/** Two players who do nothing abandon a match in exactly three turns. */
export const eachTimeoutOnce: Check = ({ stored, witness }) =>
  witness.deserted.flatMap((id) => {
    const events = eventsIn(stored, `match-${id}`);
    const timeouts = events.filter(({ type }) => type === 'TurnTimedOut');
    const turns = timeouts.map(({ data }) => data.turn);
    const isEarly = timeouts.some(({ at, data: { turn } }) =>
      events.some(({ data }) => data.turn === turn && at < (data.deadline ?? 0)),
    );
    return isDeepStrictEqual(turns, [1, 2, 3]) && !isEarly
      ? []
      : `In ${id} the turns [${String(turns)}] timed out${isEarly ? ', one of them early' : ''}.`;
  });

export const banksAddUp: Check = ({ stored, outages }) => {
  const noticeable = outages.filter(({ from, to }) => to - from > OUTAGE_AFTER_MS);
  return [...stored.streams.values()].flatMap((events) => {
    const clock = events[0]?.data.clock;
    return clock ? [...wrongBanks(events, clock.increment * 1000, noticeable)] : [];
  });
};

/** Holds each statement of a match's banks against the one before. Its seats are all people's. */
function* wrongBanks(events: readonly StoredEvent[], increment: number, outages: readonly Span[]) {
  let banks: readonly number[] = [];
  let running: readonly number[] = [];
  let since = 0;
  for (const { stream, version, type, at, data } of events) {
    const excused = sum(outages.map(({ from, to }) => (from >= since && to <= at ? to - from : 0)));
    const least = banks.map((bank, seat) => (running.includes(seat) ? bank - (at - since) + excused : bank));
    const most = banks.map((bank, seat) => {
      if (!running.includes(seat)) return bank;
      return type === 'DeadlineExtended' ? Math.max(bank, GRACE_MS) : bank - (at - since) + increment;
    });
    const place = `At version ${version} of ${stream}`;
    const left = least[data.seat ?? -1] ?? 0;
    if (type === 'FlagFell' && left > 0) yield `${place} a flag fell with ${left} ms left.`;
    for (const [seat, bank] of (data.banks ?? []).entries()) {
      const [low = bank, high = bank] = [least[seat], most[seat]];
      if (bank < low || bank > high) yield `${place} seat ${seat} has ${bank} ms, and should have ${low} to ${high}.`;
    }

    if (type === 'MatchPaused') [banks, running] = [least, []];
    else if (type === 'ActionsTakenBack') banks = [];
    else if (data.banks) [banks, running, since] = [data.banks, data.toAct ?? running, at];
  }
}
