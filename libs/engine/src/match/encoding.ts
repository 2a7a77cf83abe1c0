import type { Game, Tagged } from '../game/game';
import { tableEventSchema, type MatchEvent } from './events';
import { TABLE_VERSION } from './table-rules';

/** An event as logs and records keep it. A game's own types carry its id: `chess.PieceMoved`. */
export interface EncodedEvent {
  readonly type: string;
  readonly schemaVersion: number;
  readonly data: Record<string, unknown>;
}

export function encodeEvent(game: Game, event: MatchEvent): EncodedEvent {
  if (event.type !== 'Played') {
    const { type, ...data } = event;
    return { type, schemaVersion: 1, data };
  }
  const { type, ...data } = event.event;
  return { type: `${game.id}.${type}`, schemaVersion: 1 + (game.upcasters[type]?.length ?? 0), data };
}

/** Upcasts the event to today's schema. Throws when it does not fit. */
export function decodeEvent<Event extends Tagged>(
  game: Game<unknown, unknown, Tagged, Event>,
  { type, schemaVersion, data }: EncodedEvent,
): MatchEvent<Event> {
  // Asked first, since a newer version may have fields that today's schema refuses.
  if (type === 'MatchStarted' && typeof data.tableVersion === 'number' && data.tableVersion > TABLE_VERSION) {
    throw new Error(`version ${data.tableVersion} of the table's rules needs a newer Rollbook.`);
  }
  if (!type.startsWith(`${game.id}.`)) return tableEventSchema.parse(Object.assign({}, data, { type }));
  const ownType = type.slice(game.id.length + 1);
  const upcasters = game.upcasters[ownType] ?? [];
  if (schemaVersion > upcasters.length + 1) throw new Error(`${type} ${schemaVersion} is of a newer ${game.title}.`);
  const fields = upcasters.slice(schemaVersion - 1).reduce((older, upcast) => upcast(older), data);
  return { type: 'Played', event: game.schemas.event.parse(Object.assign({}, fields, { type: ownType })) };
}
