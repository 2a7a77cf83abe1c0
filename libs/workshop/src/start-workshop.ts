import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fromSource } from '@rollbook/folders';
import { buildGame } from './build';
import { openedLine } from './opened-line';
import { problemText } from './problem';
import { watchGame } from './watch';
import { startFront } from './web/front';
import { Site, type SitePlan } from './web/site';
import { Workshop } from './workshop';

export interface DevPlan {
  /** A game's folder or file. */
  readonly game: string;
  /** The text of a line of play or of a record, to begin with. */
  readonly opened?: string;
  readonly port: number;
  readonly botDelayMs: number;
  readonly pages: string;
  readonly site: SitePlan;
  /** Gets a line for the terminal. */
  readonly tell: (line: string) => void;
}

/** Starts even if the game does not load. Throws a FolderError if there is none, and Refused for `opened`. */
export async function startWorkshop({ game, opened, port, botDelayMs, pages, tell, ...plan }: DevPlan) {
  const { root, rules } = fromSource(game).folder;
  const workshop = new Workshop({ root, botDelayMs, onProblem: (problem) => tell(problemText(problem)) });
  const site = new Site(plan.site, game, root, tell);

  async function reload(): Promise<readonly string[]> {
    try {
      // After a failure the rules are loaded anew, since they may have been stopped halfway.
      const build = await buildGame(game, workshop.build, workshop.problem !== null);
      const { saved, problem, build: before } = workshop;
      if (problem || before?.hash !== build.hash) site.stop();
      workshop.load(build);
      if (workshop.saved && workshop.saved !== saved) tell(`${workshop.saved.text}.`);
      return build.sources.filter((file) => existsSync(file));
    } catch (error) {
      workshop.report('build', error);
      return workshop.problem?.file ? [join(root, workshop.problem.file)] : [];
    }
  }

  async function siteUrl(own: string): Promise<string> {
    if (!workshop.build) throw new Error('The game does not load. The workshop at /dev says why.');
    return site.url(workshop.build.game.id, own).catch((error: unknown) => {
      workshop.report('site', error);
      throw error;
    });
  }

  // The rules run in this process, and may leave a timer or a promise behind that throws.
  const report = (thrown: unknown) => workshop.report('rules', thrown);
  process.on('uncaughtException', report);
  const isFile = existsSync(game) && statSync(game).isFile();
  const stopWatching = await watchGame(isFile ? rules : root, root, reload);
  async function stop() {
    await Promise.all([stopWatching(), site.close()]);
    workshop.close();
    process.off('uncaughtException', report);
  }
  try {
    if (opened !== undefined) workshop.open(openedLine(opened, workshop.build?.game));
    const front = await startFront(workshop, { port, pages, siteUrl });
    return { url: front.url, stop: () => front.close().then(stop) };
  } catch (error) {
    await stop();
    throw error;
  }
}
