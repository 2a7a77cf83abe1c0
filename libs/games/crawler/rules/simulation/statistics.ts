import { meanOf, sum, type SimulatedMatch } from 'rollbook/engine';
import type { Ending, PlayerClass } from '../content/vocabulary';
import { endingOf, scoreOf } from '../play/ending';
import type { CrawlerState } from '../play/state';
import type { CrawlerEvent } from '../schemas/events';

interface Summary {
  readonly class: PlayerClass;
  readonly ending: Ending | null;
  readonly dungeonLevel: number;
  readonly playerLevel: number;
  readonly turns: number;
  readonly score: number;
}

export function statistics(matches: Iterable<SimulatedMatch<CrawlerState, CrawlerEvent>>) {
  const summaries = Array.from(matches, ({ state }) => summaryOf(state));
  const ended = (ending: Ending) => summaries.filter((summary) => summary.ending === ending);
  return {
    class: summaries[0]?.class ?? null,
    wins: { level: ended('LEVEL_VICTORY').length, gold: ended('GOLD_VICTORY').length },
    deaths: ended('DEATH').length,
    resignations: ended('RESIGNATION').length,
    dungeonLevel: spreadOf(summaries.map(({ dungeonLevel }) => dungeonLevel)),
    dungeonLevelOfDeaths: spreadOf(ended('DEATH').map(({ dungeonLevel }) => dungeonLevel)),
    playerLevel: spreadOf(summaries.map(({ playerLevel }) => playerLevel)),
    turns: spreadOf(summaries.map(({ turns }) => turns)),
    score: spreadOf(summaries.map(({ score }) => score)),
  };
}

function summaryOf(state: CrawlerState): Summary {
  return {
    class: state.player.class,
    ending: endingOf(state),
    dungeonLevel: state.levels.length,
    playerLevel: state.player.level,
    turns: state.turn,
    score: scoreOf(state),
  };
}

function spreadOf(values: readonly number[]) {
  const sorted = values.toSorted((one, other) => one - other);
  return { min: sorted[0] ?? 0, mean: meanOf(sum(values), values.length), max: sorted.at(-1) ?? 0 };
}
