import { wordsOf } from 'rollbook/engine';
import { Button, Dialog, IconButton, keepFocus, KeyList } from 'rollbook/react';
import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, CircleHelp, FlaskRound, Hourglass } from 'lucide-react';
import { DIRECTIONS, potionHealing, TABLES, type Direction } from '../rules';
import { DeedButton, type Crawl } from './deed-button';
import { SpriteIcon } from './sprite-icon';

const PAD = {
  NORTH: { icon: ArrowUp, className: 'col-start-2' },
  SOUTH: { icon: ArrowDown, className: 'col-start-2 row-start-2' },
  WEST: { icon: ArrowLeft, className: 'col-start-1 row-start-2' },
  EAST: { icon: ArrowRight, className: 'col-start-3 row-start-2' },
};

const LEGEND = [
  ['PLAYER', 'You'],
  ['BANDIT', 'Bandit'],
  ['ORC', 'Orc'],
  ['TROLL', 'Troll'],
  ['CHEST', 'Chest'],
  ['VENDOR', 'Vendor'],
  ['SAME_LEVEL', 'Door'],
  ['NEXT_LEVEL', 'Next level'],
  ['LEVEL_BEFORE', 'Level before'],
] as const;

export function Controls({ crawl, push }: { crawl: Crawl; push: (direction: Direction) => void }) {
  const { view } = crawl;
  return (
    <div className="flex items-center justify-between gap-3">
      <div className="grid shrink-0 touch-manipulation grid-cols-3 gap-1 lg:pointer-fine:hidden">
        {DIRECTIONS.map((direction) => (
          <IconButton
            key={direction}
            tone="plain"
            icon={PAD[direction].icon}
            label={wordsOf(direction)}
            className={`size-12! ${PAD[direction].className}`}
            // Two quick taps are two steps, not a double click.
            onPointerDown={() => push(direction)}
            onMouseDown={keepFocus}
            onClick={({ detail }) => detail === 0 && push(direction)}
          />
        ))}
      </div>
      <div className="flex grow gap-1.5 max-sm:flex-col sm:flex-wrap sideways:flex-col">
        <DeedButton crawl={crawl} action={{ type: 'EndTurn' }} tone="primary" icon={Hourglass}>
          End turn
        </DeedButton>
        <DeedButton crawl={crawl} action={{ type: 'DrinkPotion' }} icon={FlaskRound}>
          {`Potion ×${view.player.potions}, +${potionHealing(view.player)} HP`}
        </DeedButton>
        <div className="hidden self-center px-2 xl:block">
          <KeyList keys={{ Arrows: 'move', Space: 'end turn' }} />
        </div>
        <Help />
      </div>
    </div>
  );
}

function Help() {
  const { turn, step, attack, chest, potion } = TABLES.points;
  return (
    <Dialog
      trigger={
        <Button small icon={CircleHelp} className="sm:ml-auto">
          Help
        </Button>
      }
      title="How to crawl"
      description={`You have ${turn} points a turn. A step costs ${step}, an attack ${attack}, a chest ${chest} and a potion ${potion}. Then the monsters act.`}
    >
      <p className="text-sm">
        Click or tap a place to walk there, and a monster, chest or door to deal with it. While monsters give chase, a
        walk stops at the end of the turn. Stand next to a vendor to trade.
      </p>
      <KeyList
        keys={{
          'Arrows or W A S D': 'step, attack, open, take a door',
          Space: 'end the turn',
          Q: 'drink a potion',
          '1 2 3': 'wield from the pack',
          Esc: 'stop walking',
        }}
      />
      <ul className="grid grid-cols-2 gap-2 text-sm sm:grid-cols-3">
        {LEGEND.map(([sprite, name]) => (
          <li key={sprite} className="flex items-center gap-2">
            <SpriteIcon name={sprite} />
            {name}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
