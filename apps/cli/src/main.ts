#!/usr/bin/env node
import { Command, CommanderError, Option } from 'commander';
import type { dev } from './dev/dev';
import { Failure, UNUSABLE } from './failure';
import { count, gameOption, hex256, json, onlyOption, seat } from './flags';
import { build } from './installation';
import type { newGame } from './new/new';
import type { admin } from './operate/admin';
import type { check } from './operate/check';
import type { restore } from './operate/restore';
import { tell } from './output';
import type { play } from './play';
import type { test } from './playtest/test';
import type { replay } from './replay/replay';
import type { serve } from './serve';
import type { simulate } from './simulate';
import type { verify } from './verify';

// Libraries read this as they load, and graphql-js is much slower without it.
process.env.NODE_ENV ??= 'production';

// Each command is loaded when it is run, so that `verify` and `--help` do not wait for a server's libraries.
const program = new Command('rollbook')
  .description('A game server that never loses a move and can prove what happened.')
  .version(build.version)
  .exitOverride();

program
  .command('dev')
  .description('open the workshop for a game, which follows each save; its site has a throw-away store')
  .argument('[dir]', "the game's folder", '.')
  .option('--open <file>', "begin with a match's record, or with a failure that `rollbook test` has saved")
  .action(async (...args: Parameters<typeof dev>) => (await import('./dev/dev')).dev(...args));

program
  .command('serve')
  .description('run the service; settings come from the environment and .env')
  .addOption(new Option('--role <role>', 'take only one role; needs DATABASE_URL').choices(['api', 'worker']))
  .option('--demo', 'let six bots register, play every game, chat and trade, until the server stops')
  .addOption(gameOption())
  .addOption(onlyOption())
  .action(async (...args: Parameters<typeof serve>) => (await import('./serve')).serve(...args));

program
  .command('play')
  .description('play in this terminal')
  .option('--url <url>', 'the address of the server', 'http://127.0.0.1:4000')
  .addOption(gameOption())
  .action(async (...args: Parameters<typeof play>) => (await import('./play')).play(...args));

program
  .command('new')
  .description('write a game to start from, and install what it needs')
  .argument('<dir>', 'a new or empty folder')
  .option('--template <name>', 'tic-tac-toe, connect-four, spades or chess', 'tic-tac-toe')
  .option('--no-install', 'do not run `npm install`')
  .action(async (...args: Parameters<typeof newGame>) => (await import('./new/new')).newGame(...args));

program
  .command('test')
  .description('play a game in search of throws, dead ends, endless matches, leaks and impurity: exit 1 at a fault')
  .argument('[dir]', "the game's folder, installed package or file", '.')
  .option('--matches <n>', 'how many to play (default: 300, or as many as take 10 s)', count(10_000_000))
  .option('--seats <n>', 'how many play each (default: every number that the game allows)', count(16))
  .option('--seed <text>', 'the same seed gives the same matches', '1')
  .option('--options <json>', "the game's options (default: each value of each switch and list)", json)
  .option(
    '--max-actions <n>',
    'a longer match is endless (default: 10000; 100000 in a game for one)',
    count(10_000_000),
  )
  .action(async (...args: Parameters<typeof test>) => (await import('./playtest/test')).test(...args));

const LEVELS = ['easy', 'normal', 'hard'];

program
  .command('simulate')
  .description('let bots play a game with no server, and report on it')
  .argument('<game>', 'the id of a game')
  .option('--matches <n>', 'how many to play', count(10_000_000), 100)
  .option('--seats <n>', "how many bots play each (default: the game's fewest)", count(16))
  .option('--seed <text>', 'the same seed gives the same matches', '1')
  .option('--options <json>', "the game's options", json)
  .addOption(new Option('--level <level>', 'how well a bot that searches plays').choices(LEVELS))
  .addOption(
    new Option('--against <rival>', 'who plays against the first seat and its partners')
      .choices(['bot', 'random', ...LEVELS])
      .default('bot'),
  )
  .option('--json', 'print one JSON object')
  .addOption(gameOption())
  .action(async (...args: Parameters<typeof simulate>) => (await import('./simulate')).simulate(...args));

program
  .command('verify')
  .description('check a match record offline: exit 0 if it is sound, 1 if an event differs, 2 if it is unreadable')
  .argument('<file>', 'the record, or - for stdin')
  .option('--commitment <hex>', 'the commitment that was shown before the match', hex256)
  .addOption(gameOption())
  .action(async (...args: Parameters<typeof verify>) => (await import('./verify')).verify(...args));

program
  .command('replay')
  .description('step through a match record in a terminal; into a pipe, list its events or show one moment')
  .argument('<file>', 'the record, or - for stdin')
  .option('--at <version>', 'the event to show; the first is 1', count(2 ** 31 - 1))
  .option('--seat <n>', 'show only what this seat saw; the first is 0', seat)
  .addOption(gameOption())
  .action(async (...args: Parameters<typeof replay>) => (await import('./replay/replay')).replay(...args));

const WHICH_STORE = `
The store is the one that DATABASE_URL or ROLLBOOK_DATA names, in the environment
or in .env.`;
const WHICH_STORE_TO_READ = `${WHICH_STORE} Its server may go on serving.`;
const WHICH_STORE_TO_WRITE = `${WHICH_STORE} With the embedded database, stop the server first.`;

program
  .command('backup')
  .description('write one snapshot of all that cannot be rebuilt; it holds live secrets, so only its owner may read it')
  .argument('<file>', 'where to write it, or - for stdout')
  .addHelpText('after', WHICH_STORE_TO_READ)
  .action(async (file: string) => (await import('./operate/backup')).backup(file));

program
  .command('restore')
  .description('load a backup into a new database or data folder, whole or not at all')
  .argument('<file>', 'the backup, or - for stdin')
  .option('--trust-code', 'also take the builds in it that neither Rollbook nor --game has; a server will run them')
  .addOption(gameOption())
  .addHelpText('after', WHICH_STORE_TO_WRITE)
  .action(async (...args: Parameters<typeof restore>) => (await import('./operate/restore')).restore(...args));

program
  .command('check')
  .description('audit the store and change nothing: exit 0 if it is sound, 1 if it is not, 2 if it cannot be read')
  .addOption(gameOption())
  .addHelpText('after', WHICH_STORE_TO_READ)
  .action(async (...args: Parameters<typeof check>) => (await import('./operate/check')).check(...args));

program
  .command('admin')
  .description("make an admin, or reset its password; the account's sessions end")
  .argument('<email>', 'of a new account, or of one that exists')
  .option('--password-stdin', 'take the password from the first line of stdin, and do not make one up')
  .addHelpText('after', WHICH_STORE_TO_WRITE)
  .action(async (...args: Parameters<typeof admin>) => (await import('./operate/admin')).admin(...args));

// A reader such as `head` may close the pipe once it has enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : UNUSABLE;
  else if (error instanceof Failure) {
    tell(error.message);
    process.exitCode = error.exitCode;
  } else if (error instanceof (await import('@rollbook/folders')).FolderError) {
    tell(error.message);
    process.exitCode = UNUSABLE;
  } else throw error;
}
