import { commitmentOf } from 'rollbook/engine';
import { api } from '@rollbook/react/api/client';
import { sightingOf, type Sighting } from '@rollbook/react/api/commitments';
import { graphql } from '../../generated';
import { fetchRecord, readRecord } from '../../matches/record';

const Evidence = graphql(`
  query DiceEvidence($id: ID!) {
    match(id: $id) {
      commitment
      secret
      build
      assets {
        rules
      }
    }
  }
`);

export interface Verdict {
  readonly commitment: string;
  readonly secret: string;
  readonly seen: Sighting['seen'] | 'never';
  /** How many events were decided again. Null for a game whose rules are closed. */
  readonly events: number | null;
}

/** Throws, with the reason in a sentence, unless the match follows from the commitment. */
export async function verifyMatch(id: string): Promise<Verdict> {
  const { match } = await api().request(Evidence, { id });
  if (!match?.secret) {
    throw new Error('The secret is not out yet. That of a daily challenge is revealed when its day is over.');
  }
  const { secret, build, assets } = match;
  const { commitment, seen } = sightingOf(id) ?? { commitment: match.commitment, seen: 'never' as const };
  if (commitmentOf(secret) !== commitment) {
    throw new Error(`The dice do not check out: the revealed secret does not fit the commitment ${commitment}.`);
  }
  if (!assets.rules) return { commitment, secret, seen, events: null };

  const { header } = await readRecord(await fetchRecord(id), { assetsOf: () => ({ ...assets, build }), commitment });
  if (header.match !== id) throw new Error('The server sent the record of another match.');
  return { commitment, secret, seen, events: header.events };
}
