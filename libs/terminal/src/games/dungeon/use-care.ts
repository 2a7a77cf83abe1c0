import { useShell } from '../../session/shell';

/** Goes on at once, unless the deed would kill the character: then it asks first. */
export function useCare(): (fatal: boolean, deed: string, goOn: () => unknown) => void {
  const { confirm } = useShell();
  return (fatal, deed, goOn) => {
    if (fatal)
      confirm(
        'This will kill you',
        `If you ${deed}, your character dies, for good. Its coins and listings vanish. Do it anyway?`,
        goOn,
      );
    else goOn();
  };
}
