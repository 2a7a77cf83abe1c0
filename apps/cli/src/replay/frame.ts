import {
  describeEvent,
  itemAt,
  motionOf,
  type Motion,
  redactEvent,
  renderMatch,
  sees,
  type Entry,
  type Viewer,
} from 'rollbook/engine';
import type { Timeline } from './timeline';

const localTime = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'medium' });
const UNPROVEN = 'The names are unproven: they are only what the file says.';

/** One moment of a match, as one viewer saw it. */
export interface Frame {
  readonly title: string;
  /** The event, and the action and dice that led to it. */
  readonly story: readonly string[];
  readonly picture: readonly string[];
}

/** With `between`, the picture is of that view on the way to the version. */
export function frameOf(timeline: Timeline, version: number, viewer: Viewer, between?: unknown): Frame {
  const { game, nameOf } = timeline;
  const entry = itemAt(timeline.entries, version - 1);
  const time = localTime.format(entry.at);
  const seen =
    typeof viewer === 'number' ? `as ${nameOf(viewer)}` : viewer === 'spectator' ? 'as a spectator' : 'nothing hidden';
  const isFirstOrLast = version === 1 || version === timeline.length;
  const view = between ?? viewAt(timeline, version, viewer);
  return {
    title: `${game.title}, event ${version} of ${timeline.length}, ${time}, ${seen}`,
    story: [sentenceOf(timeline, entry, viewer), ...causeOf(entry, viewer), ...(isFirstOrLast ? [UNPROVEN] : [])],
    picture: renderMatch(game, timeline.matchAt(version), view, nameOf).split('\n'),
  };
}

function viewAt(timeline: Timeline, version: number, viewer: Viewer): unknown {
  return timeline.game.view(timeline.matchAt(version).state, viewer);
}

/** How a real-time game moved from the version before to this one. */
export function motionInto(timeline: Timeline, version: number, viewer: Viewer): Motion | null {
  const { game, entries } = timeline;
  const seen = redactEvent(game, itemAt(entries, version - 1).event, viewer);
  return motionOf(game, viewAt(timeline, version - 1, viewer), seen.type === 'Played' ? seen.event : seen);
}

export function sentenceOf({ game, nameOf, takenBack }: Timeline, { version, event }: Entry, viewer: Viewer): string {
  const sentence = describeEvent(game, redactEvent(game, event, viewer), nameOf);
  return takenBack.has(version) ? `${sentence} (taken back)` : sentence;
}

/** An action is its own seat's business: a game redacts only events. */
function causeOf({ cause }: Entry, viewer: Viewer): string[] {
  if (!cause) return [];
  const { command, rolls } = cause;
  const visible = command.type === 'Act' ? sees(viewer, command.seat) : viewer === 'everything';
  if (!visible) return [];
  return [
    ...('action' in command ? [`action  ${JSON.stringify(command.action)}`] : []),
    ...(rolls.length > 0 ? [`dice    ${rolls.map(([sides, face]) => `${face} (d${sides})`).join(', ')}`] : []),
  ];
}
