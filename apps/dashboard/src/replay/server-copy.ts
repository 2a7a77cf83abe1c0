import { RollbookError } from 'rollbook/client';
import { resultsIn, type Match } from 'rollbook/engine';
import { api } from '@rollbook/react/api/client';
import { graphql } from '../generated';
import type { Origin } from '../matches/record';
import { nameIn } from '@rollbook/react/match/names';

const ServerCopy = graphql(`
  query ServerCopy($id: ID!) {
    match(id: $id) {
      commitment
      version
      seats {
        ...SeatName
        result
      }
    }
  }
`);

const RecordAssets = graphql(`
  query RecordAssets($game: ID!, $hash: String!) {
    build(game: $game, hash: $hash) {
      assets {
        screen
        rules
      }
    }
    games {
      id
      build
      assets {
        screen
        rules
      }
    }
  }
`);

/** Those of the record's own build if this server keeps it, and otherwise those of the game's current one. */
export async function assetsOnServer({ game, build }: Origin) {
  const { build: kept, games } = await api().request(RecordAssets, { game, hash: build ?? '' });
  if (kept) return { ...kept.assets, build };
  const current = games.find(({ id }) => id === game);
  return current && { ...current.assets, build: current.build };
}

/**
 * The players' names as this server has them for a record's match, or null if it cannot show that match.
 * Throws if the server's match with that id differs from the record.
 */
export async function namesOnServer(recorded: Match): Promise<string[] | null> {
  const { id, commitment, seats } = recorded.terms;
  const { match } = await api()
    .request(ServerCopy, { id })
    .catch((error: unknown) => {
      if (error instanceof RollbookError) return { match: null };
      throw error;
    });
  if (!match) return null;

  const refusal = (what: string) =>
    new Error(`This is not the record of the match ${id}, which on this server ${what}.`);
  if (match.commitment !== commitment) throw refusal('was played under another commitment');
  if (match.seats.map(({ account }) => account?.id).join() !== seats.map(({ account }) => account).join()) {
    throw refusal('had other players');
  }
  const resultsOf = (all: readonly { result?: string | null }[]) => all.map(({ result }) => result).join();
  if (match.version !== recorded.version || resultsOf(match.seats) !== resultsOf(resultsIn(recorded))) {
    throw refusal('went another way');
  }
  return match.seats.map(nameIn);
}
