import { CreateCharacter, RollAttributes, type VariablesOf } from 'rollbook/client';
import { api, freshEntropy, matchPath, noteCommitment, Stored, useNavigatingTask, useRefresh } from 'rollbook/react';
import { MAKING_PATH } from '../paths';
import { WaitingRolls } from './operations';

/** The rolls and the commitment that was seen before them. Their match's id is learnt only with the character. */
const rolledUnder = new Stored('rollbook.rolled-under');

async function roll(): Promise<void> {
  const { me } = await api().request(WaitingRolls);
  const { rollAttributes: rolls } = await api().request(RollAttributes, { entropy: freshEntropy() });
  if (me?.nextCommitment && !me.attributeRolls) rolledUnder.set(`${rolls.join()} ${me.nextCommitment}`);
}

/** Rolls, and goes to the page where the rolls are assigned. */
export function useStartMaking() {
  const refresh = useRefresh();
  return useNavigatingTask(async () => {
    await roll();
    void refresh();
    return MAKING_PATH;
  });
}

export function useEnrolling(rolls: readonly number[]) {
  return useNavigatingTask(async (choices: VariablesOf<typeof CreateCharacter>) => {
    const { id } = (await api().request(CreateCharacter, choices)).createCharacter;
    const [seenRolls, commitment] = rolledUnder.get()?.split(' ') ?? [];
    if (commitment && seenRolls === rolls.join()) noteCommitment(id, commitment, 'before');
    rolledUnder.set(null);
    return matchPath(id);
  });
}
