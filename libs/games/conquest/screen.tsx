import { counted, listed } from 'rollbook/engine';
import { Confirmation, Refusal, useMatch, type HostPart, type ScreenProps } from 'rollbook/react';
import { dequal } from 'dequal';
import type { ReactNode } from 'react';
import { placeName } from './rules';
import type { conquest, ConquestAction, ConquestView, PlayerView, Territory } from './rules';
import { Aim } from './screen/aim';
import { CommandBar } from './screen/command-bar';
import type { ConquestMapProps } from './screen/conquest-map';
import { ConquestPicture } from './screen/conquest-picture';
import { Roll } from './screen/roll';
import { useCommand } from './screen/use-command';

export const omit: HostPart[] = ['refusal', 'legalActions'];

export default function ConquestScreen({ view, seat, events: [event] }: ScreenProps<typeof conquest>) {
  const { replay, previousView, nameOf } = useMatch<typeof conquest>();
  if (replay) {
    const arrow = event && 'from' in event ? event : null;
    return <ConquestPicture view={view} nameOf={nameOf} marked={changedLands(previousView, view)} arrow={arrow} />;
  }
  const me = view.players.find((player) => player.seat === seat);
  return me ? <Seated view={view} me={me} /> : <Front view={view} />;
}

function changedLands(before: ConquestView, { board }: ConquestView): Territory[] {
  return board.filter((holding) => !before.board.some((old) => dequal(old, holding))).map(({ territory }) => territory);
}

function Seated({ view, me }: { view: ConquestView; me: PlayerView }) {
  const { myTurn } = useMatch();
  const command = useCommand(view, me);
  const { from, to } = command.plan;
  const orders = { ...command.picking, arrow: from && to ? { from, to } : null };
  return (
    <Front view={view} me={me} orders={myTurn ? orders : undefined}>
      {command.question && <Confirmation question={command.question} />}
      {myTurn && <CommandBar view={view} me={me} command={command} />}
    </Front>
  );
}

interface FrontProps {
  view: ConquestView;
  me?: PlayerView;
  /** Without them, the map shows what was last done. */
  orders?: Omit<ConquestMapProps, 'board' | 'nameOf'>;
  children?: ReactNode;
}

function Front({ view, me, orders, children }: FrontProps) {
  const { log, nameOf } = useMatch<typeof conquest>();
  const last = log.at(-1)?.event;
  const route = last && 'from' in last ? last : null;
  const lastDone = { arrow: route, marked: last?.type === 'Reinforced' ? [last.territory] : [] };
  const battleVersion = log.findLast(({ event }) => event.type === 'BattleFought')?.version;
  return (
    <div className="grid grid-cols-1 gap-2">
      {me && <Aim view={view} me={me} nameOf={nameOf} />}
      {/* The last battle is left out here, since its dice are to land one by one. */}
      <ConquestPicture view={{ ...view, lastBattle: null }} nameOf={nameOf} {...(orders ?? lastDone)}>
        <section
          aria-label="Orders"
          className="sticky bottom-0 grid grid-cols-1 items-center gap-x-4 gap-y-2 rounded-lg border bg-surface p-2 shadow-lg select-none empty:hidden sm:p-3"
        >
          <Refusal />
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

export function describeAction(action: ConquestAction): string {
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
