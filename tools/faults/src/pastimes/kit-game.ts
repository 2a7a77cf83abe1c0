import { AddBot, JoinLobby, Resign, type Document } from 'rollbook/client';
import { itemAt } from 'rollbook/engine';
import { openLobby, startMatch, type Pastime } from '../play';
import type { Moment } from '../witness';

const Upgrade: Document<{ upgradeMatch: { build: string } }, { id: string }> = `
  mutation ($id: ID!, $commandId: ID) { upgradeMatch(matchId: $id, reason: "A release.", commandId: $commandId) { build } }`;

/** Spades, in which each player has a searching bot for a partner. It is played until a new build comes, and then on both. */
export const playThroughARelease: Pastime = async (play, host, guest) => {
  const { site, witness, admin } = play;
  const people = [host, guest];
  const lobbyId = await openLobby(host, { game: 'spades', turnSeconds: 3600, options: { target: 1000 } });
  await guest.command(JoinLobby, { lobbyId });
  for (const level of ['EASY', 'EASY'] as const) await host.command(AddBot, { lobbyId, level });
  const id = await startMatch(lobbyId, host, guest);
  const { releases } = site;
  const first = await host.look(id);
  let { version } = first;
  const waitsForNoBot = (match?: Moment) =>
    match !== undefined && match.version >= version && match.toAct.every((seat) => seat < people.length);

  /** False once the match is over. A hint would be a long search, so the first legal action is played. */
  async function moveAfterTheBots(): Promise<boolean> {
    await play.until(() => waitsForNoBot(host.followed(id)));
    const [seat] = host.followed(id)?.toAct ?? [];
    if (seat === undefined) return false;
    const player = itemAt(people, seat);
    const match = await player.look(id);
    ({ version } = await player.act(match, match.legalActions?.[0]));
    if (seat === people.length - 1) witness.count('turns handed to bots');
    return true;
  }

  while (!play.isOver && (await moveAfterTheBots())) {
    if (site.releases === releases) continue;
    await moveAfterTheBots();
    const { build } = await host.look(id);
    if (build !== first.build) throw new Error(`The build of ${id} changed by itself.`);
    await host.turn();
    const upgraded = (await admin.commandAtOnce(Upgrade, { id })).upgradeMatch.build;
    // The only node with the new build may count as dead by now, or the match may have begun with that build.
    if (upgraded === build) continue;
    witness.expect('upgrades', { stream: `build-${id}`, type: 'MatchUpgraded', data: { build: upgraded } });
    await moveAfterTheBots();
    break;
  }
  await play.until(() => waitsForNoBot(host.followed(id)));
  if (await host.attempt(Resign, { matchId: id }))
    witness.expect('team wins', { stream: `match-${id}`, type: 'MatchEnded', data: { winners: [1, 3] } });
};
