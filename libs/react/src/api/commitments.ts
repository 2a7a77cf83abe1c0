import { nanoid } from 'nanoid';
import { z } from 'rollbook/engine';
import { Stored } from './stored';

const MOST_MATCHES = 500;

const sightingSchema = z.object({ match: z.string(), commitment: z.string(), seen: z.enum(['before', 'during']) });
export type Sighting = z.infer<typeof sightingSchema>;

const stored = new Stored('rollbook.commitments');

function sightings(): Sighting[] {
  try {
    return z.array(sightingSchema).parse(JSON.parse(stored.get() ?? '[]'));
  } catch {
    return [];
  }
}

export function sightingOf(matchId: string): Sighting | undefined {
  return sightings().find(({ match }) => match === matchId);
}

/** Remembers a match's commitment, for verifying its dice. The first one stands, so the server cannot swap it later. */
export function noteCommitment(match: string, commitment: string, seen: Sighting['seen']): void {
  if (sightingOf(match)) return;
  stored.set(JSON.stringify([...sightings(), { match, commitment, seen }].slice(-MOST_MATCHES)));
}

/** Goes into the seed after the server has committed, so that it cannot choose the dice alone. */
export function freshEntropy(): string {
  return nanoid();
}
