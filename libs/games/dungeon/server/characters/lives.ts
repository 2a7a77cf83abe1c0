import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { Match } from 'rollbook/engine';
import {
  ApiError,
  MatchCommands,
  Matches,
  found,
  notFound,
  parsed,
  refused,
  type OpenMatch,
  type Player,
} from 'rollbook/server';
import type { Pace, Unit, Versions } from 'rollbook/server';
import { dungeon, houseActionSchema, type HouseAction, type Status } from '../../rules';
import { isLife, ownerOf, type Life } from './life';

const GONE: Partial<Record<Status, string>> = { DEAD: 'is dead', RETIRED: 'has retired', EXPELLED: 'was expelled' };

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
    fetchMethod: async (id) => ownerOf(found(await this.find(id), 'character')),
  });

  constructor(
    private readonly matches: Matches,
    private readonly matchCommands: MatchCommands,
  ) {}

  /** Throws the rules' refusal as the caller's error. Who may send the action is for the caller to check. */
  async actForHouse(unit: Unit, stream: OpenMatch, action: HouseAction): Promise<void> {
    const life = await this.read(stream.state);
    if (!life) throw notFound('character');
    demandAlive(life);
    await this.matchCommands.actForHouse(unit, stream, parsed(houseActionSchema, action, 'That'));
  }

  /** A character as a command left it. */
  async after(versions: Versions, id?: string): Promise<Life> {
    return this.characterIn((await this.matches.after(versions, id)).state);
  }

  /** The life in a stored match, whichever build it runs on. Null for a match of another game. */
  async read(match: Match | null | undefined): Promise<Life | null> {
    const folded = match?.terms.game === dungeon.id ? await this.matches.byOwnRules(match) : null;
    return isLife(folded) ? folded : null;
  }

  /** The life in a match that a client named, as a character or through something of one. */
  async characterIn(match: Match | null | undefined, namedAs = 'character'): Promise<Life> {
    const life = await this.read(match);
    if (!life?.state.character) throw notFound(namedAs);
    return life;
  }

  /** Cached, since a character's owner never changes. */
  ownerOf(id: string): Promise<string> {
    return this.#owners.forceFetch(id);
  }

  /** Null for any other match, and for rolls from which no character has been made. */
  async find(id: string, pace?: Pace): Promise<Life | null> {
    const life = await this.read((await this.matches.load(id, pace))?.state);
    return life?.state.character ? life : null;
  }
}
