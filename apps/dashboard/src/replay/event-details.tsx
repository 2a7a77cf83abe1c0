import { causeSchema, type Game, type SeatNames, wordsOf } from 'rollbook/engine';
import { ArrowRight } from 'lucide-react';
import { Die } from '@rollbook/react/board/die';
import { JsonBlock } from '@rollbook/react/ui/code';
import { Facts } from '@rollbook/react/ui/panel';
import { Tabs } from '@rollbook/react/ui/tabs';
import { formatTime } from '@rollbook/react/ui/time';
import { changesBetween } from './changes';
import type { Moment } from './moment';
import type { Cause } from './replay-source';

const MAX_CHANGES = 50;
const MAX_DICE = 30;
const MAX_VALUE_LENGTH = 90;
const ACTORS = { PLAYER: '', BOT: ' (bot)', CLOCK: ' (out of time)' };

interface EventDetailsProps {
  /** Undefined if the game's rules are closed. */
  rules: Game | undefined;
  moment: Moment;
  nameOf: SeatNames;
  /** Keeps a screen reader from reading out each event while they play. */
  quiet: boolean;
}

export function EventDetails({ rules, moment, nameOf, quiet }: EventDetailsProps) {
  const { event, cause } = moment;
  const pane = 'h-36 overflow-y-auto px-4 py-2.5';
  return (
    <section aria-label="This event" className="shrink-0 border-b-4 border-double">
      <div
        className="grid h-48 grid-cols-1 content-start gap-2 overflow-y-auto px-4 pt-3"
        tabIndex={0}
        role="group"
        aria-label="What happened"
      >
        <p className="flex justify-between gap-3 caption">
          <span>{`Event ${event.version}`}</span>
          <time dateTime={event.at} className="font-normal tracking-normal normal-case">
            {formatTime(event.at)}
          </time>
        </p>
        <p aria-live={quiet ? 'off' : 'polite'} className="font-display leading-snug wrap-anywhere">
          {event.text}
        </p>
        {cause && <Facts facts={{ Action: commandText(rules, cause, nameOf), Dice: <Rolls {...cause} /> }} />}
      </div>
      <Tabs
        label="Details"
        tabs={[
          {
            id: 'changes',
            label: 'What it changed',
            content: (
              <div className={pane} tabIndex={0} role="group" aria-label="Changes">
                <Changes {...moment} />
              </div>
            ),
          },
          {
            id: 'json',
            label: 'JSON',
            content: (
              <div className="h-36 p-2 *:h-full">
                <JsonBlock label="The event as JSON" value={{ event: event.data, ...cause }} />
              </div>
            ),
          },
        ]}
      />
    </section>
  );
}

function brief(value: unknown): string {
  if (value === undefined || value === null) return 'none';
  const text = typeof value === 'string' ? value : JSON.stringify(value).replaceAll('"', '').replace(/[,:]/g, '$& ');
  return text.length > MAX_VALUE_LENGTH ? `${text.slice(0, MAX_VALUE_LENGTH)}…` : text;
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

function Changes({ before, frame }: Moment) {
  const changes = before ? changesBetween(before.view, frame.view) : [];
  if (changes.length === 0) {
    return <p className="text-sm text-muted">{before ? 'Nothing in this view.' : 'The match begins here.'}</p>;
  }
  return (
    <ul className="grid grid-cols-1 gap-1 text-xs">
      {changes.slice(0, MAX_CHANGES).map(({ path, before, after }) => (
        <li key={path.join('/')} className="flex flex-wrap justify-between gap-x-3">
          <span className="text-muted">{path.join(' › ')}</span>
          <span className="min-w-0 font-mono wrap-anywhere">
            <del className="text-bad no-underline">{brief(before)}</del>
            <ArrowRight size={12} role="img" aria-label="became" className="mx-1 inline text-muted" />
            <ins className="font-semibold text-good no-underline">{brief(after)}</ins>
          </span>
        </li>
      ))}
      {changes.length > MAX_CHANGES && <li className="text-muted">and {changes.length - MAX_CHANGES} more</li>}
    </ul>
  );
}
