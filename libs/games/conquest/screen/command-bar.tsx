import { counted } from 'rollbook/engine';
import { Button, Segments } from 'rollbook/react';
import { bestSets, holdingAt, placeName, type ConquestView, type PlayerView } from '../rules';
import { AttackOrder, Captured, MoveOrder } from './orders';
import { TradeOrder } from './trade-order';
import type { Command } from './use-command';

const UNITS_A_CLICK = [
  { value: 1, label: '+1' },
  { value: 3, label: '+3' },
  { value: 5, label: '+5' },
  { value: Infinity, label: 'All' },
];

interface CommandBarProps {
  view: ConquestView;
  me: PlayerView;
  command: Command;
}

export function CommandBar(props: CommandBarProps) {
  const { view, me, command } = props;
  const placing = view.phase === 'PLACING';
  const ending = placing ? 'FinishPlacing' : 'Pass';
  const canTrade = bestSets(me.hand ?? [], view.board, me.seat).length > 0;
  const modes = [
    { value: 'Place', label: `Place ${me.reserve}`, disabled: me.reserve === 0 },
    { value: 'Attack', label: 'Attack' },
    { value: 'Move', label: 'Move' },
    { value: 'Cards', label: canTrade ? 'Trade!' : 'Cards' },
  ] as const;
  return (
    <>
      <div
        aria-busy={command.underWay !== undefined}
        className="flex min-h-10 flex-wrap items-center gap-x-2 sm:gap-x-4 gap-y-2 text-sm"
      >
        <Order {...props} />
      </div>
      <div className="flex justify-between gap-2">
        {!placing && (
          <Segments label="What to do" choices={modes} value={command.plan.mode} onChange={command.setMode} />
        )}
        <Button
          tone={command.stuck && command.plan.mode !== 'Cards' ? 'primary' : 'plain'}
          className="ml-auto max-sm:px-2"
          busy={command.underWay === ending}
          onClick={() => command.send({ type: ending })}
        >
          {placing ? 'Finish placing' : 'End turn'}
        </Button>
      </div>
    </>
  );
}

function Order({ view: { board }, me, command }: CommandBarProps) {
  const { mode, from, to } = command.plan;
  const order = { board, send: command.send };
  if (mode === 'Cards') return <TradeOrder {...order} busy={command.underWay === 'Trade'} player={me} />;
  if (mode === 'Place') {
    if (me.reserve === 0) return <p>All your units are placed.</p>;
    return (
      <>
        <p>
          Click your territories to place <b>{counted(me.reserve, 'unit')}</b>.
        </p>
        <Segments
          label="Units a click"
          choices={UNITS_A_CLICK}
          value={command.unitsAClick}
          onChange={command.setUnitsAClick}
        />
      </>
    );
  }
  const verb = mode.toLowerCase();
  if (!from)
    return <p>{command.stuck ? `You have no units that can ${verb}.` : `Click the territory to ${verb} from.`}</p>;
  if (!to)
    return <p>{`From ${placeName(from)}: click a marked territory to ${mode === 'Move' ? 'move to' : verb}.`}</p>;
  const route = { ...order, from, to };
  if (holdingAt(board, to).owner !== me.seat) return <AttackOrder key={`${from} ${to}`} {...route} />;
  const move = <MoveOrder key={`${from} ${to}`} {...route} busy={command.underWay === 'Move'} />;
  return mode === 'Attack' ? <Captured territory={to}>{move}</Captured> : move;
}
