/** A rule said no. `reason` names the rule for programs, and `message` is a sentence for a player. */
export interface Refusal {
  readonly accepted: false;
  readonly reason: string;
  readonly message: string;
}

export interface Acceptance<Event> {
  readonly accepted: true;
  readonly events: readonly Event[];
}

export type Decision<Event> = Acceptance<Event> | Refusal;

/** With no events, the action is harmless and nothing is stored. */
export function accept<const Event = never>(...events: readonly Event[]): Acceptance<Event> {
  return { accepted: true, events };
}

export function refuse(reason: string, message: string): Refusal {
  return { accepted: false, reason, message };
}
