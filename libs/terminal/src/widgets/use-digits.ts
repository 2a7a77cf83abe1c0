import { useState } from 'react';

export const MOST_NUMBERED = 9;

/**
 * The ids that the keys 1 to 9 choose. An id keeps its digit while the list changes, and the digit of one that has gone
 * is not given to another until the list is empty, so that a key never takes what the player has not seen.
 */
export function useDigits(ids: readonly string[]): readonly string[] {
  const [given, setGiven] = useState<readonly string[]>([]);
  const digits = ids.length === 0 ? [] : [...new Set([...given, ...ids])].slice(0, MOST_NUMBERED);
  if (digits.length !== given.length) setGiven(digits);
  return digits;
}
