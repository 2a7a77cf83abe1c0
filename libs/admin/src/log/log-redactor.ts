import { Injectable } from '@nestjs/common';
import { causeSchema, encodeEvent, redactEvent, tableEventSchema, type Game } from 'rollbook/engine';
import { EventStore, type StoredEvent } from '@rollbook/event-store';
import { entryOf, Games, matchIdOf, Visibility } from '@rollbook/matches';
import { sql } from 'kysely';
import type { StoredEventModel } from './models';

type Secrecy = 'OPEN' | 'LIVE' | 'SEALED';

/** An admin may be a player too, so the log tells no more of a live match than watching it would. */
@Injectable()
export class LogRedactor {
  constructor(
    private readonly store: EventStore,
    private readonly games: Games,
    private readonly visibility: Visibility,
  ) {}

  async pass(events: readonly StoredEvent[]): Promise<StoredEventModel[]> {
    const secrecies = await this.#secrecyOf(events.filter(matchIdOf).map(({ stream }) => stream));
    const rules = await this.#rulesOf(events.filter(({ stream }) => secrecies.get(stream) === 'LIVE'));
    return events.map((event) => {
      const { position, stream, version, at, account: senderId, requestId } = event;
      const secrecy = matchIdOf(event) === null ? 'OPEN' : (secrecies.get(stream) ?? 'SEALED');
      const command = commandOf(event, secrecy);
      return {
        position,
        stream,
        version,
        at,
        senderId,
        requestId,
        command,
        ...contentOf(event, secrecy, rules.get(stream)),
      };
    });
  }

  /** Reads the log alone, since the log is where an admin looks when a projection has halted. */
  async #secrecyOf(streams: readonly string[]): Promise<Map<string, Secrecy>> {
    if (streams.length === 0) return new Map();
    const { rows } = await sql<{ stream: string; first: object; last: string }>`
      select stream, data as first,
        (select type from events where stream = e.stream order by version desc limit 1) as last
      from events e where stream = any(${[...new Set(streams)]}) and version = 1`.execute(this.store.sql);
    return new Map(
      rows.map(({ stream, first, last }) => {
        const terms = tableEventSchema.safeParse({ ...first, type: 'MatchStarted' }).data;
        if (terms?.type !== 'MatchStarted' || this.visibility.isSealed(terms)) return [stream, 'SEALED'];
        return [stream, last === 'MatchEnded' || last === 'MatchAborted' ? 'OPEN' : 'LIVE'];
      }),
    );
  }

  /** By stream: each match's own rules, which alone know what its events hide. */
  async #rulesOf(events: readonly StoredEvent[]): Promise<Map<string, Game | undefined>> {
    const { builds } = this.games;
    const ids = new Map(events.map((event) => [event.stream, matchIdOf(event) ?? '']));
    const found = [...ids].map(async ([stream, id]) => {
      const pin = await builds.pinOf(id);
      const rules = pin && (await builds.load(pin));
      return [stream, rules && !(rules instanceof Error) ? rules : undefined] as const;
    });
    return new Map(await Promise.all(found));
  }
}

function contentOf(
  event: StoredEvent,
  secrecy: Secrecy,
  game: Game | undefined,
): Pick<StoredEventModel, 'type' | 'data'> {
  const { type, data } = event;
  const [gameId = '', ownType] = type.split('.');
  if (secrecy === 'OPEN' || ownType === undefined) return { type, data };
  if (!game || secrecy === 'SEALED') return { type: `${gameId}.Hidden`, data: {} };
  try {
    const seen = encodeEvent(game, redactEvent(game, entryOf(game, event).event, 'spectator'));
    return { type: seen.type, data: seen.data };
  } catch {
    // An event that its game cannot read cannot be redacted, and must not hide its neighbours.
    return { type, data: { unreadable: true } };
  }
}

/** Never the rolls that are stored beside it. */
function commandOf({ cause }: StoredEvent, secrecy: Secrecy): object | null {
  const command = causeSchema.safeParse(cause).data?.command;
  if (!command || secrecy === 'SEALED') return null;
  if (secrecy === 'OPEN') return command;
  return 'seat' in command ? { type: command.type, seat: command.seat } : { type: command.type };
}
