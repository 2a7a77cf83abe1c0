import crypto from 'node:crypto';

const INSTEAD_OF_CHANCE = 'chance must come from `dice`';
const INSTEAD_OF_TIME = 'the time must come from `now`';

let onUse: ((problem: string) => void) | undefined;

function trap(owner: object, key: string, name: string, advice: string) {
  const real: unknown = Reflect.get(owner, key);
  if (typeof real !== 'function') throw new Error(`${name} is not a function.`);
  const use = (how: string) => onUse?.(`called ${how}, but ${advice}`);
  const trapped = new Proxy(real, {
    apply: (_, self, args): unknown => (use(name), Reflect.apply(real, self, args)),
    construct(_, args, subclass) {
      if (args.length === 0) use(`new ${name}()`);
      const made: unknown = Reflect.construct(real, args, subclass);
      return made ?? {};
    },
  });
  return { owner, key, real, trapped };
}

const TRAPS = [
  trap(Math, 'random', 'Math.random', INSTEAD_OF_CHANCE),
  trap(crypto, 'randomInt', 'crypto.randomInt', INSTEAD_OF_CHANCE),
  trap(crypto, 'randomUUID', 'crypto.randomUUID', INSTEAD_OF_CHANCE),
  trap(crypto, 'randomBytes', 'crypto.randomBytes', INSTEAD_OF_CHANCE),
  trap(crypto.webcrypto, 'getRandomValues', 'crypto.getRandomValues', INSTEAD_OF_CHANCE),
  trap(crypto.webcrypto, 'randomUUID', 'crypto.randomUUID', INSTEAD_OF_CHANCE),
  trap(performance, 'now', 'performance.now', INSTEAD_OF_TIME),
  trap(Date, 'now', 'Date.now', INSTEAD_OF_TIME),
  trap(globalThis, 'Date', 'Date', INSTEAD_OF_TIME),
];

/**
 * Runs work while the system's sources of chance and time report to `onImpurity`. A game's file is loaded this way too,
 * since a library may keep its own reference to `Math.random`.
 */
export function withTraps<Result>(work: () => Result): Result {
  for (const { owner, key, trapped } of TRAPS) Reflect.set(owner, key, trapped);
  try {
    return work();
  } finally {
    for (const { owner, key, real } of TRAPS) Reflect.set(owner, key, real);
  }
}

export function onImpurity(listener: typeof onUse): void {
  onUse = listener;
}
