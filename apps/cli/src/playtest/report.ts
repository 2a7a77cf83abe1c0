import { placeOf, thrownAt } from '@rollbook/folders';
import { counted, type LineAction } from 'rollbook/engine';
import type { Fault, FaultKind } from './fault';

const SHOWN_ACTIONS = 30;
const SHOWN_CHARACTERS = 200;

const HEADINGS: Record<FaultKind, string> = {
  throw: 'An error was thrown',
  'dead end': 'A dead end',
  'endless match': 'An endless match',
  'endless call': 'An endless loop',
  leak: 'A leak',
  impurity: 'An impurity',
  bot: 'A fault of the bot',
  breach: 'A breach of the contract',
};

const ADVICE: Partial<Record<FaultKind, string>> = {
  'dead end': 'Give the seat a move, such as a pass, or end the match.',
  'endless match': 'If matches are meant to be that long, raise --max-actions.',
  leak: 'Keep it out of what that viewer gets. If it is no secret, show it in the view too.',
};

export function summaryOf({ kind, problem, thrown }: Fault): string {
  const at = thrownAt(thrown);
  return `${HEADINGS[kind]}: ${problem.replace(/\s+/g, ' ')}${at ? ` (${placeOf(at.file, at.line)})` : ''}`;
}

export function reportOf(fault: Fault): string {
  const { seats, seed, options, actions } = fault.line;
  const table = `${counted(seats, 'seat')}, the seed ${JSON.stringify(seed)} and the options ${JSON.stringify(options)}`;
  const lead = fault.kind === 'endless match' ? 'No play that was tried ends it' : 'It shows';
  const when = actions.length === 0 ? 'from the start' : `after ${counted(actions.length, 'action')}`;
  const listed = actions.map((action, index) => `${String(index + 1).padStart(4)}. ${wordsFor(action)}`);
  return [
    summaryOf(fault),
    ...[ADVICE[fault.kind] ?? []].flat(),
    '',
    `${lead} ${when}, with ${table}${actions.length === 0 ? '.' : ':'}`,
    ...(listed.length > SHOWN_ACTIONS ? ['      ...', ...listed.slice(-SHOWN_ACTIONS)] : listed),
  ].join('\n');
}

function wordsFor(taken: LineAction): string {
  const words = 'seat' in taken ? `seat ${taken.seat}: ${JSON.stringify(taken.action)}` : JSON.stringify(taken.command);
  return words.length > SHOWN_CHARACTERS ? `${words.slice(0, SHOWN_CHARACTERS)}…` : words;
}
