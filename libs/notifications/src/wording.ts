import { Injectable } from '@nestjs/common';
import { Profiles, Texts } from '@rollbook/accounts';
import { Games } from '@rollbook/matches';
import { Tournaments } from '@rollbook/tournaments';
import { listed } from 'rollbook/engine';
import type { Notification } from './inboxes';
import { MatchTerms, peopleOf } from './match-terms';
import type { Kind } from './tables';

type Page = 'match' | 'lobby' | 'tournament';

const PAGES: Record<Kind, Page | null> = {
  YOUR_TURN: 'match',
  TIME_LOW: 'match',
  MATCH_STARTED: 'match',
  MATCH_ENDED: 'match',
  INVITATION: 'lobby',
  REMATCH: 'lobby',
  TOURNAMENT_STARTED: 'tournament',
  GAME: null,
};

const RESULTS: Partial<Record<string, string>> = { WON: 'won', DREW: 'drew', LOST: 'lost', FORFEITED: 'forfeited' };

/** The id of the match, lobby or tournament that it is about, if it is about that. */
export const idOf = (page: Page, { kind, subject }: Notification) => (PAGES[kind] === page ? subject : null);

export function pathOf({ kind, subject, path }: Notification): string {
  return path ?? `/play/${PAGES[kind] ?? ''}/?id=${subject}`;
}

/** Makes a notification's sentence, with everyone's name as it is now. */
@Injectable()
export class Wording {
  constructor(
    private readonly games: Games,
    private readonly profiles: Profiles,
    private readonly terms: MatchTerms,
    private readonly texts: Texts,
    private readonly tournaments: Tournaments,
  ) {}

  async textOf(notification: Notification): Promise<string> {
    const { kind, subject, game, sender, detail } = notification;
    const title = this.games.find(game ?? '')?.title ?? game ?? '';
    switch (kind) {
      case 'YOUR_TURN':
        return `It is your turn at ${title}${await this.#withOthers(notification)}.`;
      case 'TIME_LOW':
        return `Your time is nearly up at ${title}${await this.#withOthers(notification)}.`;
      case 'MATCH_STARTED':
        return `Your match of ${title} has begun.`;
      case 'MATCH_ENDED': {
        const [result, match] = [RESULTS[detail ?? ''], `match of ${title}${await this.#withOthers(notification)}`];
        return result ? `You ${result} your ${match}.` : `Your ${match} ended with no result.`;
      }
      case 'INVITATION':
        return `${await this.#nameOf(sender)} invites you to play ${title}.`;
      case 'REMATCH':
        return `${await this.#nameOf(sender)} offers a rematch of ${title}.`;
      case 'TOURNAMENT_STARTED': {
        const name = await this.texts.read((await this.tournaments.load(subject))?.state.name ?? '');
        return `Your ${title} tournament${name === null ? '' : ` “${name}”`} has begun.`;
      }
      case 'GAME':
        return detail ?? '';
    }
  }

  /** " with Ann and Bob", which tells one match of a game from another. */
  async #withOthers({ subject, account }: Notification): Promise<string> {
    const others = peopleOf(await this.terms.of(subject)).filter((other) => other !== account);
    return others.length === 0 ? '' : ` with ${listed(await Promise.all(others.map((id) => this.#nameOf(id))))}`;
  }

  async #nameOf(account: string | null): Promise<string> {
    return (await this.profiles.get(account ?? '')).name;
  }
}
