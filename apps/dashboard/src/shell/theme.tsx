import { Moon, Sun } from 'lucide-react';
import { useEffect } from 'react';
import { IconButton } from '@rollbook/react/ui/button';
import { useMedia } from '@rollbook/react/ui/media';
import { Stored, useStored } from '@rollbook/react/api/stored';
import { THEME_KEY } from './theme-key';

const chosenTheme = new Stored(THEME_KEY);

export function useTheme(): 'light' | 'dark' {
  const chosen = useStored(chosenTheme);
  const dark = useMedia('(prefers-color-scheme: dark)');
  if (chosen === 'light' || chosen === 'dark') return chosen;
  return dark ? 'dark' : 'light';
}

export function ThemeSwitch() {
  const chosen = useStored(chosenTheme);
  const other = useTheme() === 'dark' ? 'light' : 'dark';
  useEffect(() => {
    if (chosen !== undefined) document.documentElement.dataset.theme = chosen ?? '';
  }, [chosen]);
  return (
    <IconButton
      small
      icon={other === 'dark' ? Moon : Sun}
      label={`Use the ${other} theme`}
      onClick={() => chosenTheme.set(other)}
    />
  );
}
