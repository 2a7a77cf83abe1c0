import { ApiError } from '@rollbook/api';
import type { Game, Tagged, z } from 'rollbook/engine';
import type { SeenMatch } from '../seen-match';

/** `game` is the one whose schemas the GraphQL types follow. */
export function typedView(game: Game, seen: SeenMatch): unknown {
  return seen.readOr(null, (_, rules) => {
    const view = seen.viewOr(null);
    if (rules === game) return view;
    return Promise.resolve(view).then((given) => given && fitted(game.schemas.view, given, 'view'));
  });
}

export function typedEvent(game: Game, rules: Game, event: Tagged): unknown {
  return rules === game ? event : fitted(game.schemas.seenEvent, event, 'data');
}

function fitted(schema: z.ZodType, value: unknown, generic: string): unknown {
  const { success, data } = schema.safeParse(value);
  if (success) return data;
  const message = `This match runs on another build of its game, which does not fit this type. Ask for \`${generic}\`.`;
  throw new ApiError('UNAVAILABLE', message, 'OTHER_BUILD');
}
