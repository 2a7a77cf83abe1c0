import { range } from 'rollbook/engine';
import { classes, Log, Meter, Refusal, useKeys, useMatch, useWholeWhenSideways } from 'rollbook/react';
import type { ScreenProps } from 'rollbook/react';
import { useRef, useState } from 'react';
import { DIRECTIONS, directionTo, TABLES } from '../rules';
import type { Cell, crawler, CrawlerAction, CrawlerView, Direction } from '../rules';
import { Controls } from './controls';
import { Adventurer } from './crawler-picture';
import { CrawlerRoom } from './crawler-room';
import type { Crawl } from './deed-button';
import { LevelMap } from './level-map';
import { LevelUp } from './level-up';
import { Monsters } from './monsters';
import { goTo, isChased, once, strike, toward } from './orders';
import { RisingNumbers } from './rising-numbers';
import { storyOf } from './story';
import { useMonstersTurn } from './use-monsters-turn';
import { useOrders } from './use-orders';
import { Inventory, Stall, vendorsAtHand } from './weapons';

const ARROWS: Record<Direction, string[]> = {
  NORTH: ['ArrowUp', 'w'],
  SOUTH: ['ArrowDown', 's'],
  WEST: ['ArrowLeft', 'a'],
  EAST: ['ArrowRight', 'd'],
};
/** More than any one action causes. */
const RECENT_EVENTS = 8;

/** A crawl that is being played or watched. */
export function LiveCrawl({ view, act }: ScreenProps<typeof crawler>) {
  const { log, myTurn } = useMatch<typeof crawler>();
  const news = log.slice(-RECENT_EVENTS).filter(({ live }) => live);
  const { shown, playing, blows, attacker } = useMonstersTurn(view, news.at(-1));
  const { give, excuse } = useOrders(view, act);
  const [chosen, setChosen] = useState<{ id: number; place: string } | null>(null);

  const place = `Level ${view.room.level}, room ${view.room.number}`;
  const studied = chosen?.place === place ? chosen.id : view.target;
  const story = storyOf(log, view);
  const crawl: Crawl = { view, perform: myTurn ? (action) => give(once(action, view)) : null };
  const stalls = myTurn ? vendorsAtHand(view) : [];
  const offer = myTurn && view.player.raises > 0 ? 'Level up' : stalls.length > 0 && 'Trade';
  const sheets = useRef<HTMLDivElement>(null);
  const whole = useWholeWhenSideways();
  const cellsOf = (id: number | null) =>
    shown.room.monsters.flatMap((monster) => (monster.id === id ? monster.at : []));

  function push(direction: Direction, held = false) {
    // A held key must not hurry past the blows.
    if (!(held && playing && isChased(view))) give(toward(direction), held ? 'held key' : undefined);
  }

  /** Each quick click on a monster is a blow. One too many must not walk to where it stood. */
  function pick(cell: Cell, again: boolean) {
    const blow = strike(cell, view);
    if (blow) give(blow);
    else if (!again) give(goTo(cell, view), 'walk');
  }

  function study(id: number) {
    setChosen(id === studied ? null : { id, place });
    const direction = cellsOf(id).map((at) => directionTo(view.player.at, at))[0];
    if (direction && id !== view.target) crawl.perform?.({ type: 'SelectMonster', direction });
  }

  return (
    <div className="grid grid-cols-1 items-start justify-center gap-3 md:grid-cols-[minmax(0,max(26rem,100dvh-18rem))_21rem] xl:grid-cols-[minmax(0,max(26rem,100dvh-18rem))_21rem_19rem] sideways:grid-cols-1!">
      {myTurn && <Keys crawl={crawl} push={push} halt={() => give(() => null)} />}
      <div
        ref={whole}
        className="grid scroll-my-2 grid-cols-1 gap-2 sideways:grid-cols-[min(100dvh-1rem,50%)_minmax(0,1fr)] sideways:grid-rows-[auto_auto_auto_1fr] sideways:gap-x-4"
      >
        <Status view={shown} place={place} monstersActing={playing} />
        <div
          className={classes('touch-manipulation sideways:order-first sideways:row-span-4', myTurn && 'cursor-pointer')}
        >
          <CrawlerRoom
            room={shown.room}
            player={shown.player.at}
            selected={cellsOf(attacker ?? view.target)}
            marked={cellsOf(studied)}
            onCell={myTurn ? pick : undefined}
          >
            <RisingNumbers view={shown} news={news} blows={blows} />
          </CrawlerRoom>
        </div>
        <div className="flex items-start justify-between gap-2">
          <p role="status" className={classes('min-h-10 text-sm', excuse ? 'font-medium text-bad' : 'text-muted')}>
            {excuse ?? story.at(-1)?.gist}
          </p>
          {/* On a phone the sheets lie below the window. */}
          {offer && (
            <button
              type="button"
              className="link shrink-0 text-sm font-medium md:hidden sideways:block!"
              onClick={() => sheets.current?.scrollIntoView({ block: 'start' })}
            >
              {offer} ↓
            </button>
          )}
        </div>
        {myTurn && <Controls crawl={crawl} push={push} />}
        <Refusal />
      </div>
      <div ref={sheets} className="grid scroll-mt-40 grid-cols-1 gap-3">
        <LevelUp crawl={crawl} />
        {stalls.map((stall) => (
          <Stall key={stall.vendor.id} crawl={crawl} {...stall} />
        ))}
        <Inventory crawl={crawl} />
        <Monsters view={view} studied={studied} onStudy={study} />
      </div>
      <div className="grid grid-cols-1 items-start gap-3 md:max-xl:col-span-2 md:max-xl:grid-cols-3 sideways:col-span-1!">
        <Adventurer view={shown} />
        <LevelMap view={view} />
        <Log>
          {story.map(({ version, text }) => (
            <li key={version} className="text-muted last:text-ink">
              {text}
            </li>
          ))}
        </Log>
      </div>
    </div>
  );
}

function Keys({
  crawl: { perform },
  push,
  halt,
}: {
  crawl: Crawl;
  push: (direction: Direction, held: boolean) => void;
  halt: () => void;
}) {
  const pressing = (action: CrawlerAction) => (held: boolean) => !held && perform?.(action);
  useKeys({
    ...Object.fromEntries(
      DIRECTIONS.flatMap((direction) =>
        ARROWS[direction].map((key) => [key, (held: boolean) => push(direction, held)]),
      ),
    ),
    ...Object.fromEntries(
      range(TABLES.player.packSlots).map((slot) => [slot + 1, pressing({ type: 'SwapWeapon', slot })]),
    ),
    ' ': pressing({ type: 'EndTurn' }),
    q: pressing({ type: 'DrinkPotion' }),
    Escape: halt,
  });
  return null;
}

function Status({ view, place, monstersActing }: { view: CrawlerView; place: string; monstersActing: boolean }) {
  const { turn, player } = view;
  const full = TABLES.points.turn;
  const points = monstersActing ? 0 : view.points;
  return (
    <div className="flex items-center justify-between gap-3">
      <div>
        <h2 className="font-display leading-tight">{place}</h2>
        <p className="text-xs text-muted">{monstersActing ? 'The monsters act' : `Turn ${turn}`}</p>
      </div>
      <span className="max-w-48 grow">
        <Meter label="HP" tone="life" value={player.hp} max={player.maxHp} />
      </span>
      <span role="img" aria-label={`${points} of ${full} action points`} title="Action points" className="flex gap-1.5">
        {range(full).map((index) => (
          <span
            key={index}
            className={classes('size-3 rotate-45 border border-accent', index < points && 'bg-accent')}
          />
        ))}
      </span>
    </div>
  );
}
