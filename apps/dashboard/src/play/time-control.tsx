import { clockText, lengthText } from 'rollbook/engine';
import { Select } from '@rollbook/react/ui/field';

/** As `createLobby` takes it, and as a lobby or a match gives it. */
export interface TimeControl {
  readonly turnSeconds: number | null;
  readonly clock: { readonly seconds: number; readonly increment: number } | null;
}

export const perTurn = (turnSeconds: number): TimeControl => ({ turnSeconds, clock: null });
export const withClock = (seconds: number, increment: number): TimeControl => ({
  turnSeconds: null,
  clock: { seconds, increment },
});

/** "5 minutes a turn" or "3 min + 2 s". */
export function timeControlText({ turnSeconds, clock }: TimeControl): string {
  return clock ? clockText(clock) : turnSeconds === null ? 'No limit' : `${lengthText(turnSeconds)} a turn`;
}

const DAY = 86_400;
const CLOCKS = [
  ['Bullet', 60, 1],
  ['Blitz', 180, 2],
  ['Blitz', 300, 3],
  ['Rapid', 600, 5],
  ['Rapid', 900, 10],
  ['Classical', 1800, 20],
  ['Classical', 3600, 30],
  ['Correspondence', 3 * DAY, DAY],
  ['Correspondence', 7 * DAY, DAY],
] as const;

const PRESETS = [
  ...[30, 60, 120, 300, 900, 3600, DAY, 3 * DAY].map((seconds) => ({ name: '', control: perTurn(seconds) })),
  ...CLOCKS.map(([name, seconds, increment]) => ({ name: `${name}: `, control: withClock(seconds, increment) })),
].map(({ name, control }) => ({ control, value: timeControlText(control), label: name + timeControlText(control) }));

export function TimeControlField({ value, onChange }: { value: TimeControl; onChange: (value: TimeControl) => void }) {
  return (
    <Select
      label="Time control"
      hint={
        value.clock
          ? 'Each seat has a bank of time, which grows after each of its turns. With an empty bank, it loses.'
          : 'When the time is up, the turn is played for you.'
      }
      choices={PRESETS}
      value={timeControlText(value)}
      onChange={(chosen) => onChange(PRESETS.find((preset) => preset.value === chosen)?.control ?? value)}
    />
  );
}
