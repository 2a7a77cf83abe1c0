import { accept, refuse, type Decision, type Dice } from 'rollbook/engine';
import { runEnded } from '../character/fate';
import { inOrder, risking } from '../character/mortality';
import { difficultyFor } from '../character/values';
import type { Event } from '../events/events';
import { labelOf } from '../items/item';
import type { Life, LifeInRun } from '../state';
import { enemiesStrike } from './combat';
import { generateContents } from './generate-contents';
import { generateLayout } from './generate-layout';
import { FINAL_ROOM, FIRST_ROOM } from './room';
import { exitsOf, roomLabelOf, type Run } from './run';

export function startRun(life: Life, dice: Dice): Decision<Event> {
  if (life.run) return refuse('IN_RUN', 'You are already in a run.');
  const number = life.character.runsFinished + 1;
  const difficulty = difficultyFor(life.character);
  const layout = generateLayout(dice.for('run', number));
  return accept(
    { type: 'RunStarted', run: number, difficulty, layout },
    discover({ number, difficulty, layout }, FIRST_ROOM, dice),
  );
}

export function move(life: LifeInRun, to: number, dice: Dice): Decision<Event> {
  const { run } = life;
  if (!exitsOf(run, { hidden: false }).includes(to))
    return refuse('NO_SUCH_PASSAGE', 'You see no passage to that room.');
  const arrive = (): Event[] => [
    run.visited[to] ? { type: 'RoomRevisited', room: roomLabelOf(run, to) } : discover(run, to, dice),
  ];
  return inOrder(life, enemiesStrike(dice), consumablesWearOff, arrive);
}

export function finishRun(life: LifeInRun): Decision<Event> {
  if (life.run.at !== FINAL_ROOM) return refuse('NOT_FINAL_ROOM', `A run is finished in room ${FINAL_ROOM}.`);
  return inOrder(life, consumablesWearOff, () => [runEnded(life, 'FINISHED')]);
}

function consumablesWearOff(life: Life): Event[] {
  const items = life.character.inEffect.map(labelOf);
  return items.length > 0 ? risking(life, { type: 'ConsumablesWoreOff', items }, { cause: 'WEAR_OFF' }) : [];
}

/**
 * A room has dice of its own, so its contents are fixed from the start of the run.
 * They are drawn when it is first entered, which keeps the rooms that nobody sees out of the log.
 */
function discover(run: Pick<Run, 'number' | 'difficulty' | 'layout'>, room: number, dice: Dice): Event {
  const contents = generateContents(run.difficulty, room, dice.for('run', run.number).for('room', room));
  return { type: 'RoomDiscovered', room: roomLabelOf(run, room), ...contents };
}
