import { Badge, classes, Meter, stateOf, type Picking, type PlaceState } from 'rollbook/react';
import { Apple, Bird, Bug, Crown, FlaskConical, Gem, HandFist, Shield, Shirt, Skull, Sword } from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { enemyName, itemFacts, type EnemyView, type ItemView } from '../rules';

const ENEMY_ICONS = { VERMIN: Bug, PEST: Bird, BRUTE: HandFist, ARMOURED: Shield, ELITE: Skull, BOSS: Crown };
const ITEM_ICONS = { WEAPON: Sword, ARMOUR: Shirt, TRINKET: Gem, CONSUMABLE: FlaskConical, FOOD: Apple };

interface ThingProps {
  icon: LucideIcon;
  description: string;
  state: PlaceState;
  children: ReactNode;
}

function Thing({ icon: Icon, description, state: { marked, selected, clickable, pick }, children }: ThingProps) {
  const look = classes(
    'flex w-full flex-wrap items-center gap-x-2.5 gap-y-1.5 rounded-md border px-2 py-1.5 text-left text-sm',
    selected ? 'border-accent ring-1 ring-accent' : marked ? 'border-dashed border-ink' : clickable && 'border-edge',
    clickable && 'hover:bg-sunken',
  );
  const content = (
    <>
      <Icon size={18} className="shrink-0 text-muted" />
      {children}
    </>
  );
  return (
    <li title={description}>
      {pick ? (
        <button
          type="button"
          className={look}
          aria-pressed={selected}
          aria-disabled={!clickable}
          onClick={clickable ? pick : undefined}
        >
          {content}
        </button>
      ) : (
        <div className={look}>{content}</div>
      )}
    </li>
  );
}

interface EnemyListProps extends Picking<number> {
  enemies: readonly EnemyView[];
  /** Drawn at the end of an enemy's row. It may hold buttons unless the rows are buttons themselves. */
  more?: (enemy: EnemyView) => ReactNode;
}

export function EnemyList({ enemies, more, ...picking }: EnemyListProps) {
  if (enemies.length === 0) return null;
  return (
    <ul aria-label="Enemies" className="grid gap-1.5">
      {enemies.map((enemy) => (
        <Thing
          key={enemy.id}
          icon={ENEMY_ICONS[enemy.type]}
          description={enemy.description}
          state={stateOf(picking, enemy.id)}
        >
          <span className="min-w-0 grow basis-28">
            <span className="block font-medium first-letter:uppercase">{enemyName(enemy)}</span>
            <span className="text-xs text-muted">{`ATT ${enemy.att}, DEF ${enemy.def}, damage ${enemy.damage}`}</span>
          </span>
          <Meter label="HP" tone="life" value={enemy.hp} max={enemy.maxHp} />
          {more?.(enemy)}
        </Thing>
      ))}
    </ul>
  );
}

interface ItemListProps<Shown> extends Picking<string> {
  label: string;
  items: readonly Shown[];
  /** Drawn at the end of an item's row. */
  more?: (item: Shown) => ReactNode;
}

export function ItemList<Shown extends ItemView & { equipped?: boolean }>({
  label,
  items,
  more,
  ...picking
}: ItemListProps<Shown>) {
  if (items.length === 0) return null;
  return (
    <div className="grid gap-1">
      <p className="caption">{label}</p>
      <ul aria-label={label} className="grid gap-1.5">
        {items.map((item) => (
          <Thing
            key={item.id}
            icon={ITEM_ICONS[item.class]}
            description={item.description}
            state={stateOf(picking, item.id)}
          >
            <span className="min-w-0 grow basis-28">
              <span className="block font-medium first-letter:uppercase">{item.name}</span>
              <span className="block text-xs text-muted">{itemFacts(item)}</span>
            </span>
            {item.equipped && <Badge tone="good">In use</Badge>}
            {more?.(item)}
          </Thing>
        ))}
      </ul>
    </div>
  );
}
