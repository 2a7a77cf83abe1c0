import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { Match } from 'rollbook/engine';
import {
  ApiError,
  MatchCommands,
  Matches,
  notFound,
  parsed,
  refused,
  type OpenMatch,
  type Player,
} from 'rollbook/server';
import type { Unit, Versions } from 'rollbook/server';
import { houseActionSchema, type HouseAction, type Status } from '../../rules';
import { isLife, ownerOf, type Life } from './life';

const GONE: Partial<Record<Status, string>> = { DEAD: 'is dead', RETIRED: 'has retired', EXPELLED: 'was expelled' };

/** The life in a match that a client named, as a character or through something of one. */
export function characterIn(match: Match | null | undefined, namedAs = 'character'): Life {
  if (!isLife(match) || !match.state.character) throw notFound(namedAs);
  return match;
}

export function demandOwner(life: Life, { account }: Player): void {
  if (ownerOf(life) !== account) throw new ApiError('FORBIDDEN', 'That is not your character.', 'NOT_YOUR_CHARACTER');
}

/** Refuses with CHARACTER_DEAD, CHARACTER_RETIRED or CHARACTER_EXPELLED, where the engine would say MATCH_OVER. */
export function demandAlive({ state: { status } }: Life): void {
  const gone = GONE[status];
  if (gone) throw refused(`CHARACTER_${status}`, `That character ${gone}.`);
}

/** The write side: characters' matches, for the commands that act on them for the house. */
@Injectable()
export class Lives {
  readonly #owners = new LRUCache<string, string>({
    max: 20_000,
    ignoreFetchAbort: true,
    fetchMethod: async (id) => ownerOf(characterIn(await this.find(id))),
  });

  constructor(
    private readonly matches: Matches,
    private readonly matchCommands: MatchCommands,
  ) {}

  /** Throws the rules' refusal as the caller's error. Who may send the action is for the caller to check. */
  async actForHouse(unit: Unit, stream: OpenMatch, action: HouseAction): Promise<void> {
    if (!isLife(stream.state)) throw notFound('character');
    demandAlive(stream.state);
    await this.matchCommands.decide(unit, stream, {
      type: 'ActForHouse',
      action: parsed(houseActionSchema, action, 'That'),
    });
  }

  /** A character as a command left it. */
  async after(versions: Versions, id?: string): Promise<Life> {
    return characterIn((await this.matches.after(versions, id)).state);
  }

  /** A character never changes hands, so any number of subscribers can ask for the price of one look-up. */
  ownerOf(id: string): Promise<string> {
    return this.#owners.forceFetch(id);
  }

  /** Null for any other match, and for rolls from which no character has been made. */
  async find(id: string): Promise<Life | null> {
    const match = (await this.matches.load(id))?.state;
    return isLife(match) && match.state.character ? match : null;
  }
}
