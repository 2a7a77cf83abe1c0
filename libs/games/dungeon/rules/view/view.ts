import type { Viewer } from 'rollbook/engine';
import { z } from 'zod';
import { actionSchema } from '../actions';
import { deathSchema } from '../character/death';
import { flag, int } from '../fields';
import { isFighting } from '../run/run';
import { isMade, STATUSES, type State } from '../state';
import { characterView, characterViewSchema } from './character-view';
import { legalActions } from './legal-actions';
import { runView, runViewSchema } from './run-view';
import { wouldKill } from './warnings';

export const viewSchema = z
  .object({
    rulesVersion: int('The version of the rules and tables by which this character lives.'),
    status: z.enum(STATUSES).meta({ title: 'CharacterStatus', description: 'Where the character is in its life.' }),
    rolls: z.array(z.int()).describe('The five totals of 3d6 from which the character is made.'),
    character: characterViewSchema.nullable().describe('Null until the character is made.'),
    run: runViewSchema.nullable().describe('Null between runs.'),
    death: deathSchema.nullable().describe('Null unless the character is dead.'),
    marketOpen: flag('Whether the character may list, withdraw and buy now.'),
    fatalActions: z.array(actionSchema).describe('The legal actions that would kill even if every enemy missed.'),
  })
  .describe("A character's life as it stands. A spectator sees what the player sees.");

export type View = z.infer<typeof viewSchema>;

export function viewOf(state: State, viewer: Viewer): View {
  // A replay also stops between the start of a run and its first room.
  if (state.run?.visited[state.run.at] === null) return viewOf({ ...state, run: null }, viewer);
  const { rulesVersion, status, death } = state;
  const seen = {
    rulesVersion,
    status,
    rolls: [...state.rolls],
    character: isMade(state) ? characterView(state) : null,
    run: state.run && runView(state.run, viewer === 'everything'),
    death,
    marketOpen: status === 'ALIVE' && !isFighting(state.run),
  };
  const fatalActions = isMade(state) ? legalActions(seen).filter((action) => wouldKill(state, action)) : [];
  return { ...seen, fatalActions };
}
