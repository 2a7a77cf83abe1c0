import { CreateCharacter, RollAttributes, type VariablesOf } from 'rollbook/client';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { api } from '@rollbook/react/api/client';
import { Stored } from '@rollbook/react/api/stored';
import { freshEntropy, noteCommitment } from '../../fairness/commitments';
import { matchPath } from '../../paths';
import { useJourney } from '../../starting';
import { MAKING_PATH } from '../../../../../../libs/games/dungeon/pages/paths';
import { WaitingRolls } from './operations';

/** The rolls and the commitment that was seen before them. Their match's id is learnt only with the character. */
const rolledUnder = new Stored('rollbook.rolled-under');

async function roll(): Promise<void> {
  const { me } = await api().request(WaitingRolls);
  const { rollAttributes: rolls } = await api().request(RollAttributes, { entropy: freshEntropy() });
  if (me?.nextCommitment && !me.attributeRolls) rolledUnder.set(`${rolls.join()} ${me.nextCommitment}`);
}

export function useRolling() {
  const queries = useQueryClient();
  return useMutation({ mutationFn: roll, onSuccess: () => queries.invalidateQueries() });
}

/** Rolls, and goes to the page where the rolls are assigned. */
export function useStartMaking() {
  return useJourney(() => roll().then(() => MAKING_PATH));
}

export function useEnrolling(rolls: readonly number[]) {
  return useJourney(async (choices: VariablesOf<typeof CreateCharacter>) => {
    const { id } = (await api().request(CreateCharacter, choices)).createCharacter;
    const [seenRolls, commitment] = rolledUnder.get()?.split(' ') ?? [];
    if (commitment && seenRolls === rolls.join()) noteCommitment(id, commitment, 'before');
    rolledUnder.set(null);
    return matchPath(id);
  });
}
