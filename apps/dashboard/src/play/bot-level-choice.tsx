import { wordsOf, type BotLevel } from 'rollbook/engine';
import { Segments } from '@rollbook/react/ui/segments';

interface Props {
  levels: readonly BotLevel[];
  value: BotLevel | undefined;
  onChange: (level: BotLevel) => void;
}

/** Nothing for a game whose bot has no levels. */
export function BotLevelChoice({ levels, value = 'NORMAL', onChange }: Props) {
  if (levels.length === 0) return null;
  const choices = levels.map((level) => ({ value: level, label: wordsOf(level) }));
  return (
    <div className="grid [&_button]:grow">
      <Segments label="Level of the bots" choices={choices} value={value} onChange={onChange} />
    </div>
  );
}
