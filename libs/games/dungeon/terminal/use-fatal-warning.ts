import { useHost } from 'rollbook/terminal';

/** Goes on at once, unless the action would kill the character: then it asks first. */
export function useFatalWarning(): (fatal: boolean, action: string, goOn: () => unknown) => void {
  const { confirm } = useHost();
  return (fatal, action, goOn) => {
    if (fatal)
      confirm(
        'This will kill you',
        `If you ${action}, your character dies, for good. Its coins and listings vanish. Do it anyway?`,
        goOn,
      );
    else goOn();
  };
}
