import { InvalidArgumentError, Option } from 'commander';

export function count(max: number) {
  return (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from 1 to ${max}.`);
  };
}

export function seat(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError('Give the number of a seat; the first is 0.');
  return Number(text);
}

export function json(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InvalidArgumentError('Give JSON, such as {"rules":"ORIGINAL"}.');
  }
}

export function hex256(text: string): string {
  const hex = text.trim().toLowerCase();
  if (!/^[0-9a-f]{64}$/.test(hex)) throw new InvalidArgumentError('Give 64 hex digits.');
  return hex;
}

export interface GameFlags {
  readonly game?: readonly string[];
  readonly only?: readonly string[];
}

/** For every command that reads or plays matches. `loadGames` takes its value. */
export function gameOption(): Option {
  const option = new Option(
    '--game <path>',
    'also load the game in this folder, installed package or file; repeatable',
  );
  return option.argParser((file, earlier: string[] | undefined) => [...(earlier ?? []), file]);
}

export function onlyOption(): Option {
  return new Option(
    '--only <ids>',
    'take just these games, in this order: ids, or paths of --game, with commas between',
  ).argParser((text, earlier: string[] | undefined) => {
    const ids = text.split(/[\s,]+/).filter(Boolean);
    if (ids.length === 0) throw new InvalidArgumentError('Give the id of a game.');
    return [...new Set([...(earlier ?? []), ...ids])];
  });
}
