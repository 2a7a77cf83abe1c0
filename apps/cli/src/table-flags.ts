import { explainIssues, type Game } from 'rollbook/engine';
import { Failure, UNUSABLE } from './failure';

export function seatsFor({ title, seats: { min, max } }: Game, wanted = min): number {
  if (wanted >= min && wanted <= max) return wanted;
  throw new Failure(`--seats: ${title} is for ${min === max ? min : `${min} to ${max}`}.`, UNUSABLE);
}

export function optionsFor({ schemas }: Game, given: unknown): unknown {
  const options = schemas.options.safeParse(given ?? {});
  if (!options.success) throw new Failure(`--options: ${explainIssues(options.error)}`, UNUSABLE);
  return options.data;
}
