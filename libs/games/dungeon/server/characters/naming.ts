import { typedName, typedText, type Maybe } from 'rollbook/server';

export const MAX_DESCRIPTION_LENGTH = 500;

export interface Naming {
  readonly name: string;
  readonly description: string | null;
}

/** A profile is one text, so that it is erased as one: the name on its first line, and then the description. */
export function profileText(name: string, description: Maybe<string>): string {
  const rule = { what: 'A description', max: MAX_DESCRIPTION_LENGTH, mayBeEmpty: true, multiline: true };
  return `${typedName(name)}\n${typedText(description ?? '', rule)}`;
}

export function namingIn(profile: string | null): Naming {
  const [name = 'Erased character', ...lines] = profile?.split('\n') ?? [];
  return { name, description: lines.join('\n') || null };
}
