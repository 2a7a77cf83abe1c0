import { AddBot, CreateLobby, JoinQueue, Rematch, StartDaily, StartMatch, StartSolo } from 'rollbook/client';
import type { BotLevel } from 'rollbook/engine';
import { api } from '@rollbook/react/api/client';
import { freshEntropy, noteCommitment } from '@rollbook/react/api/commitments';
import { lobbyPath, matchPath, queuePath } from '@rollbook/react/navigation/paths';
import { useNavigatingTask } from '@rollbook/react/navigation/use-navigating-task';
import { graphql } from '../generated';
import { awaitNextMatch } from './lobby/next-match';
import type { Lobby } from './lobby/use-lobby';

const NextCommitment = graphql(`
  query NextCommitment {
    me {
      nextCommitment
    }
  }
`);

interface SoloPlan {
  game: string;
  options?: unknown;
}

export function useStartSolo() {
  return useNavigatingTask(async ({ game, options }: SoloPlan) => {
    const { me } = await api().request(NextCommitment);
    const { startSolo } = await api().request(StartSolo, { game, options, entropy: freshEntropy() });
    if (me?.nextCommitment) noteCommitment(startSolo.id, me.nextCommitment, 'before');
    return matchPath(startSolo.id);
  });
}

export function useStartDaily() {
  return useNavigatingTask(async (plan: SoloPlan) => matchPath((await api().request(StartDaily, plan)).startDaily.id));
}

/** Nobody is kept waiting in a match against bots, so a turn may take a day. */
const TURN_SECONDS_AGAINST_BOTS = 86_400;

export function useStartAgainstBots() {
  return useNavigatingTask(async ({ game, seats, level }: { game: string; seats: number; level?: BotLevel }) => {
    const { createLobby } = await api().request(CreateLobby, { game, seats, turnSeconds: TURN_SECONDS_AGAINST_BOTS });
    const { id: lobbyId, commitment } = createLobby;
    for (let taken = 1; taken < seats; taken++) await api().request(AddBot, { lobbyId, level });
    const { startMatch } = await api().request(StartMatch, { lobbyId, entropy: freshEntropy() });
    noteCommitment(startMatch.id, commitment, 'before');
    return matchPath(startMatch.id);
  });
}

export function useJoinQueue() {
  return useNavigatingTask(async (game: string) => {
    await api().request(JoinQueue, { game });
    return queuePath(game);
  });
}

/** Marks the player ready in the match's lobby. Against bots, that starts the next match at once. */
export function useRematch() {
  return useNavigatingTask(async ({ id: lobbyId, commitment, match: last }: Lobby) => {
    const { status, match } = (await api().request(Rematch, { lobbyId, entropy: freshEntropy() })).rematch;
    if (status !== 'PLAYING' || !match) {
      awaitNextMatch(lobbyId, { commitment, after: last?.id });
      return lobbyPath(lobbyId);
    }
    noteCommitment(match.id, commitment, 'before');
    return matchPath(match.id);
  });
}
