import { emitKeypressEvents, type Key } from 'node:readline';
import { range, type Viewer } from 'rollbook/engine';
import { printable } from '../output';
import { afterKey, HELP, type Controls } from './controls';
import { frameOf, motionInto, type Frame } from './frame';
import type { Timeline } from './timeline';

const PLAY_MS = 200;
const STORY_ROWS = 4;
/** The title, the story, a gap, and the help. */
const OTHER_ROWS = STORY_ROWS + 3;

/** The alternate screen, no cursor, and no wrapping of long lines. */
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const LEAVE = '\x1b[?7h\x1b[?25h\x1b[?1049l';
const HOME = '\x1b[H';
const CLEAR_LINE = '\x1b[2K';

/** Shows the match on the whole terminal until its user quits. */
export async function browse(timeline: Timeline, version: number, viewer: Viewer): Promise<void> {
  const { stdin, stdout } = process;
  let controls: Controls = { version, viewer, playing: false, scroll: 0, typed: '' };
  let quit = (): void => undefined;
  const quitted = new Promise<void>((resolve) => (quit = resolve));

  /** In a real-time game, the views that are still to be drawn of the event that is playing. */
  let coming: unknown[] = [];
  let frameMs = PLAY_MS;
  let player: NodeJS.Timeout | undefined;

  function show(next = controls, between?: unknown): void {
    const { rows, scroll } = layOut(frameOf(timeline, next.version, next.viewer, between), next, stdout);
    controls = { ...next, scroll };
    stdout.write(HOME + rows.map((row) => CLEAR_LINE + printable(row)).join('\r\n'));
  }
  function onKey(_: unknown, key: Key): void {
    coming = [];
    if (key.name === 'q' || key.name === 'escape' || (key.ctrl && (key.name === 'c' || key.name === 'd'))) quit();
    else show(afterKey(controls, key, timeline));
  }
  function play(): void {
    if (controls.playing && coming.length === 0) advance();
    else if (controls.playing) show(controls, coming.shift());
    player = setTimeout(play, frameMs);
  }
  function advance(): void {
    const next = Math.min(controls.version + 1, timeline.length);
    const motion = motionInto(timeline, next, controls.viewer);
    coming = [...(motion?.views ?? [])];
    frameMs = motion?.frameMs ?? PLAY_MS;
    show({ ...controls, version: next, playing: next < timeline.length }, coming.shift());
  }
  const redraw = () => show();
  const leave = () => stdout.write(LEAVE);

  emitKeypressEvents(stdin);
  stdin.setRawMode(true).on('keypress', onKey).on('end', quit);
  stdout.on('resize', redraw).write(ENTER);
  // Also after a crash, which would otherwise leave the terminal with no cursor.
  process.once('exit', leave).once('SIGTERM', quit).once('SIGINT', quit);
  try {
    show();
    play();
    await quitted;
  } finally {
    clearTimeout(player);
    stdout.off('resize', redraw);
    stdin.off('keypress', onKey).setRawMode(false).pause();
    process.off('exit', leave);
    leave();
  }
}

/** The story has rows of its own, so that the picture stays put from one event to the next. */
function layOut({ title, story, picture }: Frame, controls: Controls, size: { rows: number; columns: number }) {
  const [rows, columns] = [size.rows || 24, size.columns || 80];
  const room = Math.max(1, rows - OTHER_ROWS);
  const scroll = Math.max(0, Math.min(controls.scroll, picture.length - room));
  const below = picture.length - room - scroll;
  const wrapped = story.flatMap(
    (line) => line.match(new RegExp(`.{1,${columns}}(?=\\s|$)|.{1,${columns}}`, 'gu')) ?? [],
  );
  const filled = (lines: readonly string[], count: number) => range(count).map((row) => lines[row] ?? '');
  return {
    scroll,
    rows: [
      title,
      ...filled(
        wrapped.map((line) => line.trimStart()),
        STORY_ROWS,
      ),
      ...filled(picture.slice(scroll), room),
      below > 0 ? `↓ ${below} more` : '',
      controls.typed === '' ? HELP : `Go to event ${controls.typed}`,
    ].map((row) => Array.from(row).slice(0, columns).join('')),
  };
}
