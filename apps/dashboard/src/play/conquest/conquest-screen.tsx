import { conquest, placeName, type ConquestView, type PlayerView } from '@rollbook/conquest';
import { counted, listed } from 'rollbook/engine';
import type { ReactNode } from 'react';
import type { ConquestMapProps } from '../../pictures/conquest/conquest-map';
import { ConquestPicture } from '../../pictures/conquest/conquest-picture';
import { SecondThought } from '../match/attempts';
import { Refusal, useGameEvents, useView, type GameScreen, type ScreenProps } from '../match/screen';
import type { Table } from '../match/use-table';
import { Aim } from './aim';
import { CommandBar } from './command-bar';
import { Roll } from './roll';
import { useCommand } from './use-command';

function ConquestScreen({ table }: ScreenProps) {
  const view = useView(conquest, table);
  const me = view.players.find(({ seat }) => seat === table.match.seat);
  return me ? <Seated table={table} view={view} me={me} /> : <Front table={table} view={view} />;
}

function Seated({ table, view, me }: { table: Table; view: ConquestView; me: PlayerView }) {
  const command = useCommand(table, view, me);
  const { from, to } = command.plan;
  const orders = { ...command.picking, arrow: from && to ? { from, to } : null };
  return (
    <Front table={table} view={view} me={me} orders={table.myTurn ? orders : undefined}>
      {command.question && <SecondThought question={command.question} />}
      {table.myTurn && <CommandBar view={view} me={me} command={command} />}
    </Front>
  );
}

interface FrontProps {
  table: Table;
  view: ConquestView;
  me?: PlayerView;
  /** Without them, the map shows what was last done. */
  orders?: Omit<ConquestMapProps, 'board' | 'nameOf'>;
  children?: ReactNode;
}

function Front({ table, view, me, orders, children }: FrontProps) {
  const events = useGameEvents(conquest, table);
  const last = events.at(-1)?.event;
  const route = last && 'from' in last ? last : null;
  const lastDone = { arrow: route, marked: last?.type === 'Reinforced' ? [last.territory] : [] };
  const battleVersion = events.findLast(({ event }) => event.type === 'BattleFought')?.version;
  return (
    <div className="grid grid-cols-1 gap-2">
      {me && <Aim view={view} me={me} nameOf={table.nameOf} />}
      {/* The last battle is left out here, since its dice are to land one by one. */}
      <ConquestPicture view={{ ...view, lastBattle: null }} nameOf={table.nameOf} {...(orders ?? lastDone)}>
        <section
          aria-label="Orders"
          className="sticky bottom-0 grid grid-cols-1 items-center gap-x-4 gap-y-2 rounded-lg border bg-surface p-2 shadow-lg select-none empty:hidden sm:p-3"
        >
          <Refusal table={table} />
          {children}
          {/* Its place is kept, or the first roll would push the controls away from under the pointer. */}
          {(view.lastBattle ?? (orders && view.phase === 'TURNS')) && (
            <div className="min-h-7">{view.lastBattle && <Roll key={battleVersion} battle={view.lastBattle} />}</div>
          )}
        </section>
      </ConquestPicture>
    </div>
  );
}

function describeAction(given: unknown): string {
  const action = conquest.schemas.action.parse(given);
  switch (action.type) {
    case 'Reinforce':
      return `put ${counted(action.units, 'unit')} on ${placeName(action.territory)}.`;
    case 'Attack':
      return `attack ${placeName(action.to)} from ${placeName(action.from)} with ${counted(action.units - 1, 'die', 'dice')}.`;
    case 'Move':
      return `move ${counted(action.units, 'unit')} from ${placeName(action.from)} to ${placeName(action.to)}.`;
    case 'Trade':
      return `trade ${listed(action.cards.map(placeName))}.`;
    case 'FinishPlacing':
      return 'finish placing.';
    case 'Pass':
      return 'end your turn.';
  }
}

export const screen: GameScreen = { Screen: ConquestScreen, describeAction };
