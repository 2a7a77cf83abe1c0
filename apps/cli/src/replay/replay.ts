import type { Viewer } from 'rollbook/engine';
import { Failure, UNUSABLE } from '../failure';
import type { GameFlags } from '../flags';
import { loadGamesOfRecords } from '../games';
import { hasTerminal, print } from '../output';
import { frameOf, sentenceOf } from './frame';
import { browse } from './screen';
import { Timeline } from './timeline';

export interface ReplayFlags extends GameFlags {
  readonly at?: number;
  readonly seat?: number;
}

export async function replay(file: string, { at, seat, game }: ReplayFlags): Promise<void> {
  const timeline = await Timeline.read(file, await loadGamesOfRecords({ game }));
  const { length, seats } = timeline;
  if (at !== undefined && at > length) throw new Failure(`--at: this match has the versions 1 to ${length}.`, UNUSABLE);
  if (seat !== undefined && seat >= seats) {
    throw new Failure(
      `--seat: this match has ${seats === 1 ? 'only seat 0' : `the seats 0 to ${seats - 1}`}.`,
      UNUSABLE,
    );
  }
  const viewer = seat ?? 'everything';

  if (file !== '-' && hasTerminal()) return browse(timeline, at ?? 1, viewer);
  if (at === undefined) printEvents(timeline, viewer);
  const { title, story, picture } = frameOf(timeline, at ?? length, viewer);
  print([title, ...story, '', ...picture].join('\n'));
}

function printEvents(timeline: Timeline, viewer: Viewer): void {
  const width = String(timeline.length).length;
  for (const entry of timeline.entries) {
    print(`${String(entry.version).padStart(width)}  ${sentenceOf(timeline, entry, viewer)}`);
  }
  print('');
}
