import { causeSchema, type Game, type SeatNames, wordsOf } from 'rollbook/engine';
import { Die } from '@rollbook/react/board/die';
import { Facts } from '@rollbook/react/ui/panel';
import { brief } from './change-list';
import type { Cause } from './replay-source';

const MAX_DICE = 30;
const ACTORS = { PLAYER: '', BOT: ' (bot)', CLOCK: ' (out of time)' };

/** The command that led to an event, and its dice. */
export function CauseFacts({ rules, cause, nameOf }: { rules?: Game; cause: Cause; nameOf: SeatNames }) {
  return <Facts facts={{ Action: commandText(rules, cause, nameOf), Dice: <Rolls {...cause} /> }} />;
}

function commandText(rules: Game | undefined, cause: Cause, nameOf: SeatNames): string {
  const { data: command } = causeSchema.shape.command.safeParse(cause.command);
  if (!command) return 'Hidden until the match is over';
  const actor =
    'seat' in command ? `${nameOf(command.seat)}${'by' in command ? ACTORS[command.by] : ''}` : 'The server';
  if (!('action' in command)) return `${actor}: ${wordsOf(command.type).toLowerCase()}`;
  // The database reorders an action's fields, and its schema puts them back.
  const { type, ...fields } = rules?.schemas.action.safeParse(command.action).data ?? command.action;
  const details = Object.entries(fields).map(([name, value]) => `${name} ${brief(value)}`);
  return `${actor}: ${[wordsOf(type).toLowerCase(), ...details].join(', ')}`;
}

function Rolls({ rolls }: Cause) {
  if (rolls === null) return 'Hidden until the match is over';
  if (rolls.length === 0) return 'None in the open';
  return (
    <span className="inline-flex flex-wrap items-center gap-1 align-middle">
      {rolls.slice(0, MAX_DICE).map((roll, index) => (
        <Die key={index} {...roll} />
      ))}
      {rolls.length > MAX_DICE && `and ${rolls.length - MAX_DICE} more`}
    </span>
  );
}
