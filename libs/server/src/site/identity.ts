import type { HostedGame } from '@rollbook/matches';
import { listed } from 'rollbook/engine';
import { DEFAULT_SITE_NAME } from '../settings';

/** What a site says of itself to those who have not opened it: in a link's preview, or on a home screen. */
export interface Identity {
  readonly name: string;
  readonly headline: string;
  readonly description: string;
}

export function identityOf(name: string, games: readonly HostedGame[]): Identity {
  const isNamed = name !== DEFAULT_SITE_NAME;
  const invitation = `Play ${listed(games.map(({ game }) => game.title))}.`;
  const [only, ...others] = games;
  if (only && others.length === 0) {
    return { name, headline: isNamed ? name : only.game.title, description: only.description ?? invitation };
  }
  const description = isNamed ? invitation : 'A game server that never loses a move and can prove what happened.';
  return { name, headline: name, description };
}
