import { counted, type SeatNames } from 'rollbook/engine';
import { colourOf, Scene, SeatShape, SideScroller, Spot, stateOf, type Picking } from 'rollbook/react';
import { holdingAt, type Board, type Territory } from '../rules';
import { ATLAS, middleOf } from './atlas';

export interface Route {
  readonly from: Territory;
  readonly to: Territory;
}

export interface ConquestMapProps extends Picking<Territory> {
  board: Board;
  nameOf: SeatNames;
  /** An attack or a move. */
  arrow?: Route | null;
}

export function ConquestMap({ board, nameOf, arrow, ...picking }: ConquestMapProps) {
  const lands = ATLAS.lands.map((land) => ({ ...land, ...holdingAt(board, land.territory) }));
  const { selected = [], marked = [] } = picking;
  const busiest = arrow?.to ?? selected[0] ?? (marked.length === 1 ? marked[0] : undefined);
  return (
    <SideScroller label="The map, scrolled" follow={busiest && middleOf(busiest).x / ATLAS.width} className="bg-sea">
      <Scene
        label="Map"
        viewBox={`0 0 ${ATLAS.width} ${ATLAS.height}`}
        className="w-full min-w-160 [--halo:var(--color-print)]"
      >
        <g strokeLinejoin="round" strokeLinecap="round">
          <path d={ATLAS.allLand} strokeWidth={40} className="stroke-shallows opacity-50" />
          <path d={ATLAS.allLand} strokeWidth={18} className="stroke-shallows" />
          {lands.map(({ territory, path, owner }) => (
            <path
              key={territory}
              d={path}
              fill={colourOf(owner)}
              className="stroke-print/45 transition-[fill] duration-300"
              strokeWidth={1.2}
            />
          ))}
          <path d={ATLAS.frontiers} fill="none" strokeWidth={2.6} className="stroke-print/80" />
        </g>
        {lands.map(({ territory, name, path, owner, units }) => (
          <Spot
            key={territory}
            label={`${name}: ${owner === null ? 'neutral' : nameOf(owner)}, ${counted(units, 'unit')}`}
            state={stateOf(picking, territory)}
          >
            <path d={path} className="halo" />
          </Spot>
        ))}
        <g aria-hidden textAnchor="middle" className="pointer-events-none fill-print">
          {arrow && <Arrow {...arrow} />}
          {lands.map(({ territory, name, label, owner, units }) => (
            <g key={territory} transform={`translate(${label.x} ${label.y - COUNTER_RISE})`}>
              <SeatShape seat={owner} fill="var(--color-chalk)" strokeWidth={2} />
              <text y={7} fontSize={units > 99 ? 15 : 20} fontWeight={700}>
                {units}
              </text>
              <text
                y={41}
                fontSize={17}
                stroke={colourOf(owner)}
                strokeWidth={4}
                paintOrder="stroke"
                className="font-display"
              >
                {name}
              </text>
            </g>
          ))}
        </g>
      </Scene>
    </SideScroller>
  );
}

/** The counter stands above the middle, and the name below it. */
const COUNTER_RISE = 11;
const CLEAR_OF_COUNTER = 26;

function Arrow({ from, to }: Route) {
  const [start, end] = [middleOf(from), middleOf(to)];
  const tip = Math.hypot(end.x - start.x, end.y - start.y) - CLEAR_OF_COUNTER;
  const degrees = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
  return (
    <path
      transform={`translate(${start.x} ${start.y - COUNTER_RISE}) rotate(${degrees})`}
      d={`M0-3L${tip - 24}-7v-10L${tip} 0l-24 17v-10L0 3Z`}
      strokeWidth={2.5}
      strokeLinejoin="round"
      className="fill-[#b5352a] stroke-chalk"
    />
  );
}
