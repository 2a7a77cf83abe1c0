import { Mistake } from '../session/shell';

export function numberIn(text: string, what: string): number {
  if (!/^\s*-?\d{1,15}(\.\d+)?\s*$/.test(text)) throw new Mistake(`${what} must be a number.`);
  return Number(text);
}

/** For a GraphQL Int, which the server would refuse in words that are not meant for a player. */
export function countIn(text: string, what: string): number {
  if (!/^\s*\d{1,9}\s*$/.test(text)) throw new Mistake(`${what} must be a whole number.`);
  return Number(text);
}
