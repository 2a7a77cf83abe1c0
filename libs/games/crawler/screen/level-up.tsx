import { counted, wordsOf } from 'rollbook/engine';
import { Sheet } from 'rollbook/react';
import { STAT_FIELDS, STATS, TABLES, type Stat } from '../rules';
import { DeedButton, type Crawl } from './deed-button';

const USES: Record<Stat, string> = {
  STRENGTH: 'For maces and swords',
  DEXTERITY: 'For daggers and swords',
  CONSTITUTION: 'More HP, at once',
  LUCK: 'More gold, XP and damage',
};

export function LevelUp({ crawl }: { crawl: Crawl }) {
  const { raises, stats } = crawl.view.player;
  if (raises === 0 || !crawl.perform) return null;
  const { statRaise } = TABLES.player;
  return (
    <Sheet className="border-accent" title={`Level up: ${counted(raises, 'raise')} to spend`}>
      {STATS.map((stat) => (
        <DeedButton
          key={stat}
          crawl={crawl}
          action={{ type: 'RaiseStat', stat }}
          className="h-auto! min-h-8 flex-wrap justify-between gap-y-0 py-1"
        >
          {`${wordsOf(stat)} ${stats[STAT_FIELDS[stat]]} → ${stats[STAT_FIELDS[stat]] + statRaise}`}
          <span className="text-xs font-normal text-muted">{USES[stat]}</span>
        </DeedButton>
      ))}
    </Sheet>
  );
}
