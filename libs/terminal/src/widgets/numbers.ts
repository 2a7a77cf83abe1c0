import { UserError } from '../session/shell';

export function parseNumber(text: string, what: string): number {
  if (!/^\s*-?\d{1,15}(\.\d+)?\s*$/.test(text)) throw new UserError(`${what} must be a number.`);
  return Number(text);
}

/** For a GraphQL Int, which the server would refuse in words that are not meant for a player. */
export function parseCount(text: string, what: string): number {
  if (!/^\s*\d{1,9}\s*$/.test(text)) throw new UserError(`${what} must be a whole number.`);
  return Number(text);
}
