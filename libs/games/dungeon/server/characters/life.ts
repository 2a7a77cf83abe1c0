import { decodeEvent, type Match } from 'rollbook/engine';
import { isUnreadable, matchIdOf, type StoredEvent } from 'rollbook/server';
import { dungeon, type Event, type State } from '../../rules';

/** A character's whole life is one match of Dungeon, under the same id. */
export type Life = Match<State>;

export function isLife(match: Match | null | undefined): match is Life {
  return match?.terms.game === dungeon.id && !isUnreadable(match);
}

export function ownerOf({ terms }: Life): string {
  return terms.seats[0]?.account ?? '';
}

/** An event of the game in its place in the log. It has its secrets. */
export interface LifeEvent {
  readonly character: string;
  readonly position: number;
  readonly at: number;
  readonly sentBy: string | null;
  readonly event: Event;
}

export const LIFE_ENDINGS = ['CharacterDied', 'CharacterRetired', 'CharacterExpelled'] as const;

/** The types of the events for which `coinChangeOf` has a line. */
export const COIN_EVENTS = ['EnemyDefeated', 'ItemBought', 'ItemSold', 'CoinsCorrected', ...LIFE_ENDINGS] as const;

/** The names that the log gives to these types. */
export function storedTypes(...types: readonly Event['type'][]): string[] {
  return [...new Set(types)].map((type) => `${dungeon.id}.${type}`);
}

export function lifeEventsIn(events: readonly StoredEvent[]): LifeEvent[] {
  return events.flatMap((stored) => {
    const character = matchIdOf(stored);
    const decoded = decodeEvent(dungeon, stored);
    if (character === null || decoded.type !== 'Played') return [];
    return { character, position: stored.position, at: stored.at, sentBy: stored.account, event: decoded.event };
  });
}
