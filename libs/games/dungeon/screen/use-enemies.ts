import { useState } from 'react';
import type { EnemyView, RunView } from '../rules';

/** The room's enemies. A defeated one keeps its place, with no HP, so that no other slides under the pointer. */
export function useEnemies(run: RunView | null): EnemyView[] {
  const place = run && `${run.number} ${run.room.number}`;
  const standing = run?.room.enemies ?? [];
  const [met, setMet] = useState({ place, enemies: standing });
  if (met.place !== place) setMet({ place, enemies: standing });
  return met.enemies.map((enemy) => standing.find(({ id }) => id === enemy.id) ?? { ...enemy, hp: 0 });
}
