import { mapNow } from '@rollbook/guard';
import { actionLabel, describeEvent, itemAt, jsonSchemaOf, numberedSeats, redactEvent, seatsOf } from 'rollbook/engine';
import { wordsOf, type Entry, type Game, type SeatNames, type Viewer } from 'rollbook/engine';
import type { Inspected, PlaySnapshot, Snapshot } from './protocol';
import { isClockEvent, type Timeline } from './timeline';
import type { Workshop } from './workshop';

const EVENTS_AROUND = 150;

/** All that the workshop's page shows around the seats. */
export function snapshotOf(workshop: Workshop): Snapshot {
  const { build, timeline, saved } = workshop;
  let hasFailed = false;
  /** The page must stay usable, whichever part of the game fails on whichever event. */
  function attempt<Value>(work: () => Value, otherwise: Value): Value {
    try {
      return work();
    } catch (thrown) {
      // A new problem leads to a new snapshot, so two that differ would take turns for ever.
      if (!hasFailed && timeline?.isSettled !== false) workshop.report('rules', thrown);
      hasFailed = true;
      return otherwise;
    }
  }
  const game = build?.game;
  const optionsSchema = game && attempt(() => jsonSchemaOf(game.schemas.options), {});
  const play = timeline ? { ...playOf(timeline, attempt), bots: [...workshop.bots] } : null;
  return {
    game: game ? { id: game.id, title: game.title, seats: game.seats, optionsSchema } : null,
    play,
    problem: workshop.problem,
    saved,
  };
}

export function namesIn({ line: { names } }: Timeline): SeatNames {
  return (seat) => names?.[seat] ?? numberedSeats(seat);
}

export function seenEvent(game: Game, { event }: Entry, viewer: Viewer, nameOf: SeatNames) {
  const seen = redactEvent(game, event, viewer);
  return { data: seen.type === 'Played' ? seen.event : seen, text: describeEvent(game, seen, nameOf) };
}

type Attempt = <Value>(work: () => Value, otherwise: Value) => Value;

function playOf(timeline: Timeline, attempt: Attempt): Omit<PlaySnapshot, 'bots'> {
  const { game, line, entries, version, length, match } = timeline;
  const nameOf = namesIn(timeline);
  const near = entries.slice(Math.max(0, version - EVENTS_AROUND), version + EVENTS_AROUND);
  const shown = near.filter((entry) => !isClockEvent(entry));
  const texts = attempt(() => mapNow(shown, (entry) => seenEvent(game, entry, 'everything', nameOf).text), []);
  return {
    seed: line.seed,
    options: match.terms.options,
    names: seatsOf(match).map(nameOf),
    toAct: match.waiting.toAct,
    hasDeadline: timeline.isSettled && match.clock.deadline !== null,
    note: line.note ?? null,
    version,
    length,
    setUpAt: timeline.endOfAction(0),
    log: shown.map(({ version, cause, event }, index) => ({ version, cause, text: texts[index] ?? event.type })),
    cause: entries.findLast((entry) => entry.version <= version && entry.cause)?.cause ?? null,
    inspected: inspect(timeline, attempt),
    stop: stopOf(timeline),
  };
}

function inspect(timeline: Timeline, attempt: Attempt): Inspected[] {
  const { game, entries, version, match } = timeline;
  const entry = itemAt(entries, version - 1);
  const before = version > 1 ? timeline.matchAt(version - 1).state : undefined;
  const seenBy = (viewer: Viewer) => attempt(() => seenEvent(game, entry, viewer, namesIn(timeline)), null);
  function viewBefore(viewer: Viewer): unknown {
    try {
      return before === undefined ? undefined : game.view(before, viewer);
    } catch {
      // Between two events of a command, as before the deal, a state need not have a view.
      return undefined;
    }
  }
  const event = entry.event.type === 'Played' ? entry.event.event : entry.event;
  return [
    { of: 'state', before, after: match.state, event, text: seenBy('everything')?.text ?? '' },
    ...[...seatsOf(match), 'spectator' as const].map((viewer) => {
      const { data, text = '' } = seenBy(viewer) ?? {};
      const after = attempt(() => game.view(match.state, viewer), undefined);
      return { of: viewer, before: viewBefore(viewer), after, event: data, text };
    }),
  ];
}

function stopOf(timeline: Timeline): PlaySnapshot['stop'] {
  const { stop, line, decided } = timeline;
  if (!stop) return null;
  const nameOf = namesIn(timeline);
  const next = itemAt(line.actions, decided);
  const command = 'command' in next ? next.command : { ...next, type: 'Act' };
  const who = 'seat' in command ? nameOf(command.seat) : 'The server';
  const what = 'action' in command ? actionLabel(command.action, nameOf) : wordsOf(command.type);
  const why = 'thrown' in stop ? 'made a rule fail.' : `is refused: ${stop.message}`;
  return { text: `Action ${decided + 1} (${who}: ${what}) ${why}`, remaining: line.actions.length - decided };
}
