#!/usr/bin/env node
import { Command, CommanderError, Option } from 'commander';
import { Failure, UNUSABLE } from './failure';
import { count, gameOption, hex256, json } from './flags';
import { build } from './installation';
import { tell } from './output';
import type { serve } from './serve';
import type { simulate } from './simulate';
import type { verify } from './verify';

// Each command is loaded when it is run, so that `verify` and `--help` do not wait for a server's libraries.
const program = new Command('rollbook')
  .description('A game server that never loses a move and can prove what happened.')
  .version(build.version)
  .exitOverride();

program
  .command('serve')
  .description('run the service; settings come from the environment and .env')
  .addOption(new Option('--role <role>', 'take only one role; needs DATABASE_URL').choices(['api', 'worker']))
  .addOption(gameOption())
  .action(async (...args: Parameters<typeof serve>) => (await import('./serve')).serve(...args));

program
  .command('simulate')
  .description('let bots play a game with no server, and report on it')
  .argument('<game>', 'the id of a game')
  .option('--matches <n>', 'how many to play', count(10_000_000), 100)
  .option('--seats <n>', "how many bots play each (default: the game's fewest)", count(16))
  .option('--seed <text>', 'the same seed gives the same matches', '1')
  .option('--options <json>', "the game's options", json)
  .addOption(
    new Option('--against <rival>', 'who plays the seats after the first').choices(['bot', 'random']).default('bot'),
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
  } else throw error;
}
