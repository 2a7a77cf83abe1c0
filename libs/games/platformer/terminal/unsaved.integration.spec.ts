import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createClient } from 'rollbook/client';
import { readMatch, register, scratchFolder, startNode, until } from '@rollbook/harness';
import { ConfigFile } from '../../../terminal/src/session/config-file';
import { LivePlay } from './live-play';

it('files the moves that were unsaved on quitting, and sends them when the run is opened again', async () => {
  const config = (process.env.XDG_CONFIG_HOME = scratchFolder());
  const node = await startNode();
  const player = await register(node);
  const { id, view } = await player.ask('mutation { startSolo(game: "platformer") { id view } }');
  const errors = [];
  const open = (token) =>
    new LivePlay(createClient({ url: node.url, token }), id, view, new ConfigFile(`${id}.unsaved`), (error) =>
      errors.push(error),
    );

  // A token that has ended gets no move through.
  const first = open('ended');
  first.frame(0);
  first.controls.shoot();
  first.frame(100);
  first.save().catch(() => undefined);
  await until(() => errors.length > 0);
  expect(readdirSync(join(config, 'rollbook'))).toEqual([`${id}.unsaved`]);

  node.clock.advance(1000);
  const second = open(player.token);
  expect(second.frame(0).view.hero.rounds).toBe(view.hero.rounds - 1);
  await until(() => (second.frame(0), readdirSync(join(config, 'rollbook')).length === 0));
  expect((await readMatch(player, id, 'view')).view.hero.rounds).toBe(view.hero.rounds - 1);
});
