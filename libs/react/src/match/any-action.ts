import { z } from 'rollbook/engine';

export const anyAction = z.looseObject({ type: z.string() });
