import { isDeepStrictEqual } from 'node:util';
import { AnswerOffer, MakeOffer, Resign, Resume } from 'rollbook/client';
import { itemAt, type OfferKind } from 'rollbook/engine';
import { hasEnded, meet, moveInTurn, type Pastime } from '../play';
import type { Player } from '../player';

const WITH_BANKS = { game: 'shelfie', clock: { seconds: 3600, increment: 1 } };

export const leaveToTheClock: Pastime = async (play, host, guest) => {
  const id = await meet(host, guest, { game: 'shelfie', turnSeconds: 1, onAbandon: 'ABORT' });
  if (play.isOver && (await host.attempt(Resign, { matchId: id }))) return;
  play.witness.deserted.push(id);
  await play.until(() => hasEnded(host, id));
  play.witness.count('deserted matches');
};

export const letTheFlagFall: Pastime = async (play, host, guest) => {
  const id = await meet(host, guest, { game: 'shelfie', clock: { seconds: 5, increment: 0 } });
  await play.until(() => hasEnded(host, id) || play.isOver);
  // Nobody can resign once a flag is due, so one that never falls holds the run up.
  if (!hasEnded(host, id) && (await host.attempt(Resign, { matchId: id }))) return;
  await play.until(() => hasEnded(host, id));
  play.witness.expect('flags', { stream: `match-${id}`, type: 'FlagFell' });
};

async function agree(asker: Player, other: Player, matchId: string, kind: OfferKind): Promise<void> {
  await asker.command(MakeOffer, { matchId, kind });
  await other.command(AnswerOffer, { matchId, kind, accept: true });
}

export const pauseThroughAnOutage: Pastime = async (play, host, guest) => {
  const { witness, site } = play;
  const matchId = await meet(host, guest, WITH_BANKS);
  const stream = `match-${matchId}`;
  await moveInTurn([host, guest], await host.look(matchId));
  await agree(host, guest, matchId, 'PAUSE');
  witness.expect('pauses', { stream, type: 'MatchPaused' });

  const pausedAt = Date.now();
  const hasHadOutage = () => site.outages.some(({ from }) => from > pausedAt);
  await play.until(() => hasHadOutage() || play.isOver);
  await guest.command(Resume, { matchId });
  if (hasHadOutage()) witness.expect('outages in a pause', { stream, type: 'MatchResumed' });
  await moveInTurn([host, guest], await host.look(matchId));
  await host.command(Resign, { matchId });
};

export const takeBackAndDraw: Pastime = async ({ witness }, host, guest) => {
  const players = [host, guest];
  const matchId = await meet(host, guest, WITH_BANKS);
  const stream = `match-${matchId}`;
  // So few moves never empty the board, whose refill would draw dice and so rule a takeback out.
  const match = await moveInTurn(players, await host.look(matchId));

  const seat = itemAt(match.toAct, 0);
  const [asker, other] = [itemAt(players, seat), itemAt(players, 1 - seat)];
  const before = await asker.look(matchId);
  await asker.move(matchId);
  await agree(asker, other, matchId, 'TAKEBACK');
  witness.expect('takebacks', { stream, type: 'ActionsTakenBack', data: { seat } });
  if (!isDeepStrictEqual((await asker.look(matchId)).view, before.view))
    throw new Error(`A takeback did not bring back version ${before.version} of ${matchId}.`);

  await asker.move(matchId);
  await agree(other, asker, matchId, 'DRAW');
  witness.expect('draws', { stream, type: 'MatchEnded', data: { reason: 'DRAW_AGREED' } });
};
