import { Badge } from 'rollbook/react';
import { compare, type Gear } from './comparing';

export function Compared({ item, equipped }: { item: Gear; equipped: readonly Gear[] }) {
  const comparison = compare(item, equipped);
  if (!comparison) return null;
  const { rival, changes } = comparison;
  return (
    <span className="flex w-full flex-wrap items-center gap-1 text-xs text-muted">
      {changes.length === 0 && rival
        ? `The same as your ${rival.name}`
        : rival
          ? `Against your ${rival.name}:`
          : 'If equipped:'}
      {changes.map(([name, change]) => (
        <Badge
          key={name}
          tone={change > 0 ? 'good' : 'bad'}
        >{`${name} ${change > 0 ? '+' : '−'}${Math.abs(change)}`}</Badge>
      ))}
    </span>
  );
}
