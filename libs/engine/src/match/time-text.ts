import { counted } from '../sentences';
import type { ClockTerms } from './events';

const UNITS = [
  { name: 'day', short: 'd', seconds: 86_400 },
  { name: 'hour', short: 'h', seconds: 3600 },
  { name: 'minute', short: 'min', seconds: 60 },
];
const SECOND = { name: 'second', short: 's', seconds: 1 };

const unitOf = (seconds: number) => UNITS.find((unit) => seconds % unit.seconds === 0) ?? SECOND;

/** "90 seconds", "5 minutes". */
export function lengthText(seconds: number): string {
  return counted(seconds / unitOf(seconds).seconds, unitOf(seconds).name);
}

/** "3 min + 2 s", or "5 min each" with no increment. */
export function clockText({ seconds, increment }: ClockTerms): string {
  const short = (length: number) => `${length / unitOf(length).seconds} ${unitOf(length).short}`;
  return increment === 0 ? `${short(seconds)} each` : `${short(seconds)} + ${short(increment)}`;
}
