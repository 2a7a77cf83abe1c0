import { withBundleNames } from '../build';
import { openedLine } from '../opened-line';
import { matchIdOf, type Command } from '../protocol';
import { Refused } from '../refused';
import { saveTest } from '../saved-test';
import type { Workshop } from '../workshop';

/** Does what the workshop's page asks. Only a saved test has an answer: its file's name. */
export async function perform(workshop: Workshop, command: Command): Promise<string | undefined> {
  const { build } = workshop;
  if (!build) throw new Refused('The game must load first.');
  switch (command.type) {
    case 'Start': {
      const { type, ...start } = command;
      workshop.open({ game: build.game.id, ...start, actions: [] });
      break;
    }
    case 'Open':
      workshop.open(openedLine(command.text, build.game));
      break;
    case 'Seek':
      workshop.seek(command.version);
      break;
    case 'PlayOn':
      workshop.playOn();
      break;
    case 'TimeOut':
      workshop.timeOut();
      break;
    case 'SetBot':
      workshop.setBot(command.seat, command.on);
      break;
    case 'SaveTest':
      return saveTest(build, workshop.playing().lineSoFar, command.name);
    case 'ReportScreen': {
      const { generation } = workshop;
      const isCurrent = generation?.screen === command.screen && command.match.startsWith(matchIdOf(generation.id, ''));
      // Players never see the moments inside a command, such as that before the deal.
      if (!isCurrent || !workshop.playing().isSettled) break;
      const stack = withBundleNames(build, command.stack);
      workshop.report('screen', Object.assign(new Error(command.message), { stack }));
    }
  }
  return undefined;
}
