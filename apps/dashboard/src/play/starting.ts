import { AddBot, CreateLobby, JoinQueue, Rematch, StartDaily, StartMatch, StartSolo } from 'rollbook/client';
import type { BotLevel } from 'rollbook/engine';
import { useMutation } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import { api } from '@rollbook/react/api/client';
import { graphql } from '../generated';
import { freshEntropy, noteCommitment } from './fairness/commitments';
import { awaitNextMatch } from './lobby/next-match';
import type { Lobby } from './lobby/use-lobby';
import { lobbyPath, matchPath, queuePath } from './paths';

const NextCommitment = graphql(`
  query NextCommitment {
    me {
      nextCommitment
    }
  }
`);

/** Work that ends on another page. It stays pending until that page is there, so that it cannot be begun twice. */
export function useJourney<Plan = void>(travel: (plan: Plan) => Promise<string>) {
  const router = useRouter();
  const { mutate, error, isPending, isSuccess } = useMutation({
    mutationFn: travel,
    onSuccess: (path) => router.push(path),
  });
  return { mutate, error, isPending: isPending || isSuccess };
}

interface SoloPlan {
  game: string;
  options?: unknown;
}

export function useStartSolo() {
  return useJourney(async ({ game, options }: SoloPlan) => {
    const { me } = await api().request(NextCommitment);
    const { startSolo } = await api().request(StartSolo, { game, options, entropy: freshEntropy() });
    if (me?.nextCommitment) noteCommitment(startSolo.id, me.nextCommitment, 'before');
    return matchPath(startSolo.id);
  });
}

export function useStartDaily() {
  return useJourney(async (plan: SoloPlan) => matchPath((await api().request(StartDaily, plan)).startDaily.id));
}

/** Bots wait as long as it takes, so the clock is no reason to hurry. */
const TURN_SECONDS_AGAINST_BOTS = 86_400;

export function useStartAgainstBots() {
  return useJourney(async ({ game, seats, level }: { game: string; seats: number; level?: BotLevel }) => {
    const { createLobby } = await api().request(CreateLobby, { game, seats, turnSeconds: TURN_SECONDS_AGAINST_BOTS });
    const { id: lobbyId, commitment } = createLobby;
    for (let taken = 1; taken < seats; taken++) await api().request(AddBot, { lobbyId, level });
    const { startMatch } = await api().request(StartMatch, { lobbyId, entropy: freshEntropy() });
    noteCommitment(startMatch.id, commitment, 'before');
    return matchPath(startMatch.id);
  });
}

export function useJoinQueue() {
  return useJourney(async (game: string) => {
    await api().request(JoinQueue, { game });
    return queuePath(game);
  });
}

/** Says ready in the match's lobby, as the page last saw it. Against bots, that starts the next match at once. */
export function useRematch() {
  return useJourney(async ({ id: lobbyId, commitment, match: last }: Lobby) => {
    const { status, match } = (await api().request(Rematch, { lobbyId, entropy: freshEntropy() })).rematch;
    if (status !== 'PLAYING' || !match) {
      awaitNextMatch(lobbyId, { commitment, after: last?.id });
      return lobbyPath(lobbyId);
    }
    noteCommitment(match.id, commitment, 'before');
    return matchPath(match.id);
  });
}
