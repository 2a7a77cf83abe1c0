import type { StoredEvent } from '@rollbook/event-store';

/** Something that falls due. A subject has at most one timer of each kind. */
export interface Timer {
  readonly kind: string;
  /** The id of the match, lobby or other thing that it is for. */
  readonly subject: string;
  readonly dueAt: number;
  /** What it was set for, such as a turn's number, so that its command can tell when it is stale. */
  readonly token: number;
}

/** A due time of null clears the timer. */
export interface TimerSetting {
  readonly subject: string;
  readonly dueAt: number | null;
  readonly token?: number;
}

export interface TimerRule {
  readonly kind: string;
  /** Raise it when `set` changes. */
  readonly version?: number;
  /** What an event does to a timer of this kind, if anything. */
  set(event: StoredEvent): TimerSetting | undefined;
  /** The command to send when it is due. It may be sent early, late or twice, and must then do nothing. */
  command(timer: Timer): object;
}

/** The timers that these events set or clear. A later event overrides an earlier one. */
export function timerChanges(rules: readonly TimerRule[], events: readonly StoredEvent[]) {
  const changes = new Map<string, Required<TimerSetting> & { kind: string }>();
  for (const event of events) {
    for (const rule of rules) {
      const setting = rule.set(event);
      if (setting) changes.set(`${rule.kind}/${setting.subject}`, { kind: rule.kind, token: 0, ...setting });
    }
  }
  return [...changes.values()];
}

export function keyOf({ kind, subject, dueAt }: Timer): string {
  return `${kind}_${subject}_${dueAt}`;
}
