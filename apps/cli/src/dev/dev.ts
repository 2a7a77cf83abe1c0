import { Refused, startWorkshop } from '@rollbook/workshop';
import { readEnvironment } from '../environment';
import { Failure, UNUSABLE } from '../failure';
import { workshopFiles } from '../installation';
import { print, tell } from '../output';
import { textOf } from '../text-file';

/** No other setting is read, so that nothing reaches a real database, mail server or webhook, or another folder. */
const SETTINGS = /^(PORT|ROLLBOOK_(SITE_(NAME|LOGO|CSS)|ADMIN_(EMAIL|PASSWORD)|BOT_DELAY_MS|LOG_LEVEL))$/;
/** What the site's process needs of the system. */
const SYSTEM = /^(PATH|SystemRoot|NODE_ENV|NODE_OPTIONS|TZ|LANG)$/i;

export async function dev(game: string, { open }: { open?: string }): Promise<void> {
  const signalled = new Promise((resolve) =>
    process.on('SIGINT', resolve).on('SIGTERM', resolve).on('SIGHUP', resolve),
  );
  const settings = await readEnvironment(SETTINGS);
  const port = wholeNumber(settings, 'PORT', 65_535) ?? 4000;
  const system = Object.fromEntries(Object.entries(process.env).filter(([name]) => SYSTEM.test(name)));
  const environment = { ROLLBOOK_LOG_LEVEL: 'warn', ROLLBOOK_RATE_LIMITS: 'off', ...system, ...settings };

  const { url, stop } = await startWorkshop({
    game,
    opened: open === undefined ? undefined : await textOf(open),
    port,
    botDelayMs: wholeNumber(settings, 'ROLLBOOK_BOT_DELAY_MS', 60_000) ?? 400,
    pages: workshopFiles.pages,
    site: { program: workshopFiles.site, environment },
    tell,
  }).catch((error: unknown) => {
    if (error instanceof Refused) throw new Failure(`${open ?? game}: ${error.message}`, UNUSABLE);
    if (!(error instanceof Error && 'syscall' in error && error.syscall === 'listen' && 'code' in error)) throw error;
    const why = error.code === 'EADDRINUSE' ? 'is taken' : `cannot be used (${String(error.code)})`;
    throw new Failure(`Port ${port} ${why}. Set PORT to another.`);
  });
  print(`The workshop is ready at ${url}/dev/\n  site       ${url}\n  API        ${url}/graphql`);

  await signalled;
  await stop();
  process.exit();
}

function wholeNumber(settings: Record<string, string | undefined>, name: string, max: number): number | undefined {
  const text = settings[name]?.trim();
  if (!text) return undefined;
  if (/^\d+$/.test(text) && Number(text) <= max) return Number(text);
  throw new Failure(`${name} must be a whole number from 0 to ${max}.`);
}
